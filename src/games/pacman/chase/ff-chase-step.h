/* A step of a chase that is played in steps: a few ordinary ticks in one direction. Any thread that
 * owns the recording and the guide may play one. */
#pragma once

#include "games/pacman/chase/ff-chase-guide.h"
#include "games/pacman/chase/ff-chase-recording.h"

typedef enum
{
  FF_OBSTACLE_NONE,
  FF_OBSTACLE_BOX,
  FF_OBSTACLE_EDGE,
} FfObstacle;

typedef struct
{
  int n_ticks;
  FfChaseEvents events; /* of all its ticks */
  FfObstacle obstacle;  /* that it stopped in front of */
} FfChaseStep;

/* Plays a step of a game that is not over. It is as long as @guide measures, but ends at a meal or
 * a hit, when a ghost comes close, and in front of an obstacle. So it never bumps, and may have no
 * tick at all. */
FfChaseStep ff_chase_step_play (FfChaseRecording *recording, FfChaseGuide *guide, double heading);
