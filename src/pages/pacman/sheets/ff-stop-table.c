#include "pages/pacman/sheets/ff-stop-table.h"

#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/render/ff-sprites.h"

#include <glib/gi18n.h>

#define ROW_HEIGHT FF_STOP_TABLE_ROW_HEIGHT
#define FONT_SIZE 13
#define HEADING_SIZE 11
#define PADDING 6
#define TICK_BOX_SIDE 15
#define MARK_RADIUS 7.5
#define POSITION_DECIMALS 5 /* about a metre */

/* A shorter piece of a leg has no bearing that anyone could follow. */
#define MIN_METRES 0.5

typedef enum
{
  NUMBER,
  NAME,
  ARRIVAL,
  DISTANCE,
  BEARING,
  POSITION,
  TICK,
  N_COLUMNS
} Column;

static const struct
{
  const char *heading;
  double width; /* or 0 for what the others leave */
  double align;
} COLUMNS[N_COLUMNS] = {
  /* Translators: the headings of a printed list of the places on a route */
  [NUMBER] = { NC_ ("sheet", "Stop"), 54, 0.5 },
  [NAME] = { NC_ ("sheet", "Name"), 0, 0 },
  [ARRIVAL] = { NC_ ("sheet", "Arrival"), 96, 1 },
  [DISTANCE] = { NC_ ("sheet", "Distance"), 80, 1 },
  [BEARING] = { NC_ ("sheet", "Bearing"), 70, 1 },
  [POSITION] = { NC_ ("sheet", "Position"), 186, 1 },
  [TICK] = { NC_ ("sheet", "Done"), 56, 0.5 },
};

typedef struct
{
  FfLeg leg;
  double bearing; /* on which the leg sets off, or NAN */
  gboolean bends;
} Row;

struct _FfStopTable
{
  const FfScene *scene;
  FfGpsLocation start;
  GArray *rows;
};

guint
ff_stop_table_count_rows (const FfPlan *plan, guint pacman)
{
  const FfRoute route = ff_plan_get_route (plan, pacman);
  const FfStop *last = ff_plan_get_last_stop (plan, pacman), *meal = last;

  while (meal > route.stops && meal->fruit == FF_NO_FRUIT)
    meal--;
  return 1 + last->n_meals + (last->metres > meal->metres);
}

/* Follows one leg from @stop, and returns the stop at which it ends. */
static const FfStop *
measure_leg (Row *row, const FfStop *stop, const FfStop *last)
{
  while (stop < last)
    {
      stop++;
      if (stop->metres - stop[-1].metres >= MIN_METRES)
        {
          row->bends = !isnan (row->bearing);
          if (!row->bends)
            row->bearing = ff_gps_location_bearing (stop[-1].location, stop->location);
        }
      if (stop->fruit != FF_NO_FRUIT)
        break;
    }

  return stop;
}

FfStopTable *
ff_stop_table_new (const FfPlan *plan, guint pacman)
{
  g_autoptr (GArray) legs = ff_plan_list_legs (plan, pacman);
  const FfStop *stop = ff_plan_get_route (plan, pacman).stops;
  FfStopTable *self = g_new (FfStopTable, 1);

  *self = (FfStopTable){ ff_plan_get_scene (plan), stop->location,
                         g_array_sized_new (FALSE, FALSE, sizeof (Row), legs->len + 1) };
  g_array_append_vals (self->rows, &(Row){ { FF_NO_FRUIT }, NAN }, 1);
  for (guint i = 0; i < legs->len; i++)
    {
      Row row = { g_array_index (legs, FfLeg, i), NAN };

      stop = measure_leg (&row, stop, ff_plan_get_last_stop (plan, pacman));
      g_array_append_val (self->rows, row);
    }

  return self;
}

void
ff_stop_table_free (FfStopTable *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

/* Returns NULL for a cell without text. */
static char *
describe_cell (const FfStopTable *self, guint index, Column column)
{
  const Row *row = &g_array_index (self->rows, Row, index);
  const FfItem *fruit = row->leg.fruit != FF_NO_FRUIT
                            ? ff_scene_get (self->scene, FF_KIND_FRUIT, row->leg.fruit)
                            : NULL;

  switch (column)
    {
    case NUMBER:
      return fruit != NULL ? g_strdup_printf ("%u", index) : NULL;
    case NAME:
      if (fruit != NULL)
        return g_strdup (fruit->id);
      return g_strdup (index == 0 ? C_ ("sheet", "Start") : C_ ("sheet", "Back to the start"));
    case ARRIVAL:
      return ff_describe_time (ff_scene_get_rules (self->scene), row->leg.arrival);
    case DISTANCE:
      return index > 0 ? ff_describe_distance (row->leg.metres) : NULL;
    case BEARING:
      if (isnan (row->bearing))
        return NULL;
      return g_strdup_printf ("%s%03ld°", row->bends ? "* " : "",
                              (lround (row->bearing / FF_RADIANS_PER_DEGREE) + 360) % 360);
    case POSITION:
      return ff_describe_position (fruit != NULL ? fruit->location : self->start,
                                   POSITION_DECIMALS);
    default:
      return NULL;
    }
}

static FfRect
get_cell (FfRect row, Column column)
{
  double rest = row.width;

  for (Column each = 0; each < N_COLUMNS; each++)
    rest -= COLUMNS[each].width;
  for (Column each = 0; each <= column; each++)
    {
      row.x += each > 0 ? row.width : 0;
      row.width = each == NAME ? rest : COLUMNS[each].width;
    }

  return (FfRect){ row.x + PADDING, row.y, row.width - 2 * PADDING, row.height };
}

static FfPoint
get_middle (FfRect rect)
{
  return (FfPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static void
draw_rule (cairo_t *cr, FfRect above, double width)
{
  ff_paint_set_color (cr, FF_SHEET_GREY, 1);
  cairo_rectangle (cr, above.x, above.y + above.height - width / 2, above.width, width);
  cairo_fill (cr);
}

/* A meal has a box to tick. The other rows have the mark that they have on the map. */
static void
draw_marks (cairo_t *cr, const Row *row, gboolean is_start, FfRect rect)
{
  const FfPoint tick = get_middle (get_cell (rect, TICK));
  const FfPoint number = get_middle (get_cell (rect, NUMBER));

  if (row->leg.fruit != FF_NO_FRUIT)
    cairo_rectangle (cr, tick.x - TICK_BOX_SIDE / 2.0, tick.y - TICK_BOX_SIDE / 2.0, TICK_BOX_SIDE,
                     TICK_BOX_SIDE);
  else if (is_start)
    ff_sprite_add_start (cr, (FfPoint){ number.x, number.y + 2 }, MARK_RADIUS + 1, 0);
  else
    ff_sprite_add_finish (cr, number, MARK_RADIUS);

  ff_paint_set_color (cr, FF_SHEET_BLACK, 1);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static void
draw_row (const FfStopTable *self, const FfSheetPen *pen, guint index, FfRect rect)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *text = describe_cell (self, index, column);
      const FfSheetFont font = { column == POSITION ? HEADING_SIZE : FONT_SIZE,
                                 COLUMNS[column].align, column == NUMBER };

      if (text != NULL)
        ff_sheet_draw_text (pen, text, get_cell (rect, column), font);
    }

  draw_marks (pen->cr, &g_array_index (self->rows, Row, index), index == 0, rect);
  draw_rule (pen->cr, rect, 0.4);
}

gboolean
ff_stop_table_draw (const FfStopTable *self, const FfSheetPen *pen, guint first, FfRect rect)
{
  const guint end = MIN (self->rows->len, first + (guint) (rect.height / ROW_HEIGHT) - 1);
  FfRect row = { rect.x, rect.y, rect.width, ROW_HEIGHT };
  gboolean bends = FALSE;

  for (Column column = 0; column < N_COLUMNS; column++)
    ff_sheet_draw_text (pen, g_dpgettext2 (NULL, "sheet", COLUMNS[column].heading),
                        get_cell (row, column),
                        (FfSheetFont){ HEADING_SIZE, COLUMNS[column].align, .is_grey = TRUE });
  draw_rule (pen->cr, row, 1.2);

  for (guint i = first; i < end; i++)
    {
      row.y += ROW_HEIGHT;
      draw_row (self, pen, i, row);
      bends |= g_array_index (self->rows, Row, i).bends;
    }

  return bends;
}
