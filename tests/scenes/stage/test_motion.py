import pytest

from game.files.settings import Settings
from scenes.stage.motion import Motion


@pytest.mark.parametrize(
    ("speed", "steps"), [("slow", 14), ("normal", 8), ("fast", 4), ("instant", 1)]
)
def test_speed_sets_how_long_a_tween_takes(speed, steps):
    motion = Motion(Settings(speed=speed))
    tween = motion.play(1)
    for _ in range(steps):
        assert not tween.done
        motion.update(1 / 8)
    assert (tween.value, motion.busy) == (1, False)


def test_skipping_runs_every_ending_in_order_even_of_tweens_started_on_the_way():
    motion, ended = Motion(Settings()), []
    motion.play(1, lambda: ended.append("late"), delay=2)
    motion.play(1, lambda: motion.play(1, lambda: ended.append("chained")))
    motion.skip()
    assert (ended, motion.busy) == (["chained", "late"], False)


def test_reduced_motion_jumps_but_leaves_time_to_follow():
    motion = Motion(Settings(reduced_motion=True))
    tween = motion.play(1)
    motion.stir()
    motion.update(0.1)
    assert (tween.value, motion.busy, motion.sway(3)) == (1, True, 0)


def test_a_glide_follows_its_target_and_sway_dies_down():
    motion = Motion(Settings())
    motion.stir()
    assert [motion.glide("x", 0), motion.glide("x", 10)] == [0, 0]
    motion.update(0.1)
    assert 0 < motion.glide("x", 10) < 10
    assert motion.sway(3) != 0
    for _ in range(110):
        motion.update(0.1)
    assert (motion.glide("x", 10), motion.sway(3), motion.moving) == (10, 0, False)
