"""What the narrator tells a room that has its eyes closed. It is given names and nothing else."""

from scenes.stage.app.app import App
from scenes.stage.input.actions import Action


def briefing(app: App) -> str:
    return app.words("narrator.brief", device=_device(app))


def call(app: App, name: str) -> str:
    inputs = app.inputs
    return app.words(f"narrator.call.{inputs.device}", name=name, key=inputs.cap(Action.CONFIRM))


def dismissal(app: App, name: str) -> str:
    return app.words("narrator.dismiss", name=name, device=_device(app))


def _device(app: App) -> str:
    return app.words(f"narrator.device.{app.inputs.device}")
