"""The least a pygame-gui app can do to show a frame: what start-up time is measured against."""

import sys

import pygame
import pygame_gui

width, height = map(int, sys.argv[-1].split("x"))
pygame.display.init()
pygame.font.init()
screen = pygame.display.set_mode((width, height))
pygame_gui.UIManager((width, height)).draw_ui(screen)
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
