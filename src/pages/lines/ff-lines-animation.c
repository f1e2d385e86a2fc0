#include "pages/lines/ff-lines-animation.h"

#include "sound/ff-sound.h"
#include "widgets/board/ff-ball.h"
#include "widgets/canvas/ff-animation.h"

#define PREVIEW_SIZE 0.4
#define ARRIVAL_SECONDS 0.2
#define PREVIEW_SECONDS 0.12
#define GLOW_SECONDS 0.32

static double
time_travel (const FfLinesAnimation *self)
{
  return self->path.length > 0 ? 0.075 * sqrt (self->path.length) : 0;
}

static double
time_event (const FfLinesEvent *event)
{
  return event->n_lines > 0 ? GLOW_SECONDS + FF_POP_SECONDS : ARRIVAL_SECONDS;
}

static FfPoint
between (FfCell from, FfCell to, double fraction)
{
  FfPoint start = ff_cell_get_centre (from);

  return (FfPoint){ start.x + (to.column - from.column) * fraction,
                    start.y + (to.row - from.row) * fraction };
}

double
ff_lines_animation_init (FfLinesAnimation *self, const FfTransition *transition, FfBoard *board)
{
  FfLinesRoutes routes;
  double seconds;

  self->before = self->after = *FF_LINES_POSITION (transition->before);
  ff_lines_play (&self->after, transition->move, &self->turn);

  self->path.length = 0;
  if (transition->move.kind == FF_LINES_TRAVEL)
    {
      ff_lines_routes_find (&routes, &self->before, transition->move.cells[0]);
      ff_lines_routes_trace (&routes, transition->move.cells[1], &self->path);
    }

  seconds = time_travel (self);
  for (int i = 0; i < self->turn.n_events; i++)
    {
      const FfLinesEvent *event = &self->turn.events[i];
      const FfLine *line = event->lines;

      if (event->n_lines > 0)
        ff_board_show_points (
            board, (FfScorePopup){ event->points, between (line->first, line->last, 0.5),
                                   ff_ball_get_color (line->color), seconds + GLOW_SECONDS });
      seconds += time_event (event);
    }

  return seconds + PREVIEW_SECONDS;
}

void
ff_lines_animation_play_sounds (const FfLinesAnimation *self)
{
  double seconds = time_travel (self);

  ff_sound_play (FF_EFFECT_PLACE, seconds);
  for (int i = 0; i < self->turn.n_events; i++)
    {
      if (self->turn.events[i].n_lines > 0)
        {
          ff_sound_play (FF_EFFECT_POINT, seconds);
          ff_sound_play (FF_EFFECT_POP, seconds + GLOW_SECONDS);
        }
      seconds += time_event (&self->turn.events[i]);
    }

  if (ff_lines_is_over (&self->after))
    ff_sound_play (FF_EFFECT_END, seconds);
}

/* Pieces */

int
ff_lines_get_preview_color (FfLinesPreviewMode preview_mode, int color)
{
  return preview_mode.colors ? color : FF_BALL_UNKNOWN;
}

static void
draw_balls (const FfLinesBalls *balls, const FfDrawContext *context, FfCell except)
{
  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      FfCell cell = ff_position_get_cell (context->position, i);
      int color = ff_lines_get_ball (balls, cell);

      if (color != 0 && !ff_cell_equal (cell, except))
        ff_draw_context_draw_ball (context, ff_cell_get_centre (cell), color, FF_LINES_BALL_SIZE);
    }
}

/* Previews are drawn first, so that a ball which has taken the same cell hides them. */
static void
draw_previews (const FfLinesPosition *position,
               const FfDrawContext *context,
               FfLinesPreviewMode preview_mode,
               double size)
{
  for (int i = 0; i < FF_LINES_COMING && preview_mode.places; i++)
    if (ff_lines_contains (position->coming[i].cell))
      ff_draw_context_draw_ball (
          context, ff_cell_get_centre (position->coming[i].cell),
          ff_lines_get_preview_color (preview_mode, position->coming[i].color),
          PREVIEW_SIZE * size);
}

void
ff_lines_draw_still (const FfLinesPosition *position,
                     const FfDrawContext *context,
                     FfLinesPreviewMode preview_mode,
                     FfCell except)
{
  draw_previews (position, context, preview_mode, 1);
  draw_balls (&position->balls, context, except);
}

static void
stroke (const FfDrawContext *context, int color, double width, double alpha)
{
  cairo_set_line_cap (context->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (context->cr, CAIRO_LINE_JOIN_ROUND);
  ff_draw_context_stroke (context, ff_color_lighten (ff_ball_get_color (color), 0.25), alpha,
                          width * context->view->scale);
}

/* Phases */

static void
draw_travel (const FfLinesAnimation *self,
             const FfDrawContext *context,
             FfLinesPreviewMode preview_mode,
             double progress)
{
  const FfCell *cells = self->path.cells;
  double steps = adw_easing_ease (ADW_EASE_IN_OUT_SINE, progress) * (self->path.length - 1);
  int passed = MIN ((int) steps, self->path.length - 2);
  FfPoint at = between (cells[passed], cells[passed + 1], steps - passed);
  int color = ff_lines_get_ball (&self->before.balls, cells[0]);

  for (int i = 0; i <= passed; i++)
    ff_draw_context_line_to (context, ff_cell_get_centre (cells[i]));
  ff_draw_context_line_to (context, at);
  stroke (context, color, 0.3, 0.5 * (1 - progress * progress));

  ff_lines_draw_still (&self->before, context, preview_mode, cells[0]);
  ff_draw_context_draw_ball (context, at, color, FF_LINES_BALL_SIZE);
}

static void
draw_glow (const FfLinesEvent *event, const FfDrawContext *context, double time)
{
  double strength = ff_animation_phase (time, 0, GLOW_SECONDS / 3) -
                    ff_animation_phase (time, GLOW_SECONDS, FF_POP_SECONDS);

  for (const FfLine *line = event->lines; line < event->lines + event->n_lines; line++)
    for (int layer = 0; layer < 2; layer++)
      {
        ff_draw_context_line_to (context, ff_cell_get_centre (line->first));
        ff_draw_context_line_to (context, ff_cell_get_centre (line->last));
        stroke (context, line->color, (1.2 - 0.24 * layer) * (0.7 + 0.3 * strength),
                0.5 * strength);
      }
}

static void
draw_vanishing (const FfDrawContext *context, FfPoint at, int color, double time)
{
  if (time < GLOW_SECONDS)
    ff_draw_context_draw_ball (context, at, color,
                               FF_LINES_BALL_SIZE + (1 - FF_LINES_BALL_SIZE) * time / GLOW_SECONDS);
  else
    ff_draw_context_draw_pop (context, at, color, (time - GLOW_SECONDS) / FF_POP_SECONDS);
}

/* @previewed is the position whose previews the new balls grow from, or NULL if they grow from
 * nothing. */
static void
draw_event (const FfLinesEvent *event,
            const FfDrawContext *context,
            const FfLinesPosition *previewed,
            double time)
{
  double growth =
      adw_easing_ease (ADW_EASE_OUT_BACK, ff_animation_phase (time, 0, ARRIVAL_SECONDS));

  draw_glow (event, context, time);
  for (int i = 0; i < FF_LINES_CELLS; i++)
    {
      FfCell cell = ff_position_get_cell (context->position, i);
      FfPoint at = ff_cell_get_centre (cell);
      int was = ff_lines_get_ball (&event->before, cell);
      int is = ff_lines_get_ball (&event->after, cell);
      double seed =
          previewed != NULL && ff_lines_get_coming (previewed, cell) != 0 ? PREVIEW_SIZE : 0;

      if (is != 0)
        ff_draw_context_draw_ball (context, at, is,
                                   was != 0 ? FF_LINES_BALL_SIZE
                                            : seed + (FF_LINES_BALL_SIZE - seed) * growth);
      else if (was != 0)
        draw_vanishing (context, at, was, time);
    }
}

void
ff_lines_animation_draw (const FfLinesAnimation *self,
                         const FfDrawContext *context,
                         FfLinesPreviewMode preview_mode,
                         double time)
{
  const FfLinesPosition *previewed = preview_mode.places ? &self->before : NULL;

  if (time < time_travel (self))
    {
      draw_travel (self, context, preview_mode, time / time_travel (self));
      return;
    }

  time -= time_travel (self);
  for (const FfLinesEvent *event = self->turn.events;
       event < self->turn.events + self->turn.n_events; event++)
    {
      if (time < time_event (event))
        {
          if (previewed != NULL && event->n_lines > 0)
            draw_previews (previewed, context, preview_mode, 1);
          draw_event (event, context, previewed, time);
          return;
        }

      time -= time_event (event);
      previewed = event->n_lines > 0 ? previewed : NULL;
    }

  draw_previews (&self->after, context, preview_mode,
                 previewed != NULL ? 1 : time / PREVIEW_SECONDS);
  draw_balls (&self->after.balls, context, FF_NO_CELL);
}
