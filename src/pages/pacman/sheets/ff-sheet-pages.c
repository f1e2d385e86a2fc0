#include "pages/pacman/sheets/ff-sheet-pages.h"

#include "base/ff-number.h"
#include "pages/pacman/ff-descriptions.h"
#include "pages/pacman/render/ff-map-renderer.h"
#include "pages/pacman/render/ff-projection.h"
#include "pages/pacman/sheets/ff-stop-table.h"

#include <glib/gi18n.h>

#define MARGIN 36 /* points */

/* All other lengths are in units of which this many span the shorter side of the paper, within its
 * margins. On A4 they are about the pixels for which the map's layers are made. */
#define SHORT_SIDE 720

#define TITLE_HEIGHT 34
#define LINE_HEIGHT 20
#define GAP 8
#define FOOTER_HEIGHT 24
#define MAP_TOP (TITLE_HEIGHT + 2 * LINE_HEIGHT + GAP)
#define MAP_MARGIN 56      /* round the route, for its labels */
#define MIN_MAP_SHARE 0.45 /* of the page's height, if that keeps the list on one page */
#define MAP_SHARE 0.66     /* otherwise */
#define MAP_FONT_SIZE 12
#define RASTER_SCALE_FACTOR 2

/* From the whole world to about 15 cm a unit. */
static const FfViewLimits LIMITS = { 256, 2.5e8 };

static const FfPalette PALETTE = {
  .background = FF_RGB (0xffffff),
  .grid_line = FF_RGB (0xe0e0e0),
  .dim_foreground = FF_RGB (0x555555),
};

typedef struct
{
  guint pacman;
  guint first_page, n_pages;
  guint n_rows_under_map;
} Sheet;

struct _FfSheetPages
{
  FfPlan *plan;
  char *title;
  PangoFontDescription *font;
  double margin, points_per_unit;
  double width, height; /* in units */
  GArray *sheets;
  guint n_pages;

  FfMapRenderer *renderer;
  FfStopTable *table; /* of the sheet that was drawn last */
  const Sheet *table_sheet;
};

/* Layout */

/* How many rows fit between @top and the footer, besides the headings. */
static guint
count_rows_below (const FfSheetPages *self, double top)
{
  return (guint) MAX (1, (self->height - FOOTER_HEIGHT - top - GAP) / FF_STOP_TABLE_ROW_HEIGHT - 1);
}

static void
add_sheet (FfSheetPages *self, guint pacman)
{
  const guint n_rows = ff_stop_table_count_rows (self->plan, pacman);
  const guint per_page = count_rows_below (self, TITLE_HEIGHT);
  Sheet sheet = { pacman, self->n_pages, 1, n_rows };

  if (n_rows > count_rows_below (self, MAP_TOP + self->height * MIN_MAP_SHARE))
    {
      sheet.n_rows_under_map = count_rows_below (self, MAP_TOP + self->height * MAP_SHARE);
      sheet.n_pages += (n_rows - sheet.n_rows_under_map + per_page - 1) / per_page;
    }

  self->n_pages += sheet.n_pages;
  g_array_append_val (self->sheets, sheet);
}

FfSheetPages *
ff_sheet_pages_new (const FfSheetsOptions *options,
                    const char *font_family,
                    double paper_width,
                    double paper_height)
{
  FfSheetPages *self = g_new0 (FfSheetPages, 1);
  const double short_side = MIN (paper_width, paper_height);

  self->plan = ff_plan_ref (options->plan);
  self->title = g_strdup (options->title != NULL ? options->title : "");
  self->font = pango_font_description_new ();
  pango_font_description_set_family (self->font, font_family);
  pango_font_description_set_absolute_size (self->font, MAP_FONT_SIZE * PANGO_SCALE);
  self->margin = MIN (MARGIN, short_side / 12);
  self->points_per_unit = (short_side - 2 * self->margin) / SHORT_SIDE;
  self->width = round ((paper_width - 2 * self->margin) / self->points_per_unit);
  self->height = round ((paper_height - 2 * self->margin) / self->points_per_unit);
  self->sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));
  self->renderer = ff_map_renderer_new ();

  for (guint pacman = 0; pacman < ff_plan_count_routes (self->plan); pacman++)
    if (options->pacman < 0 ? ff_plan_get_last_stop (self->plan, pacman)->n_meals > 0
                            : pacman == (guint) options->pacman)
      add_sheet (self, pacman);
  return self;
}

void
ff_sheet_pages_free (FfSheetPages *self)
{
  g_clear_pointer (&self->table, ff_stop_table_free);
  ff_map_renderer_free (self->renderer);
  g_array_unref (self->sheets);
  pango_font_description_free (self->font);
  g_free (self->title);
  ff_plan_unref (self->plan);
  g_free (self);
}

guint
ff_sheet_pages_count (const FfSheetPages *self)
{
  return self->n_pages;
}

guint
ff_sheet_pages_count_sheets (const FfSheetPages *self)
{
  return self->sheets->len;
}

/* The text above and below */

static char *
describe_times (const FfRouteRules *rules, double seconds)
{
  g_autoptr (GDateTime) start = ff_route_rules_get_start (rules);
  g_autofree char *date = NULL;
  g_autofree char *from = ff_describe_time (rules, 0);
  g_autofree char *to = ff_describe_time (rules, seconds);

  if (start == NULL)
    return g_strdup (_ ("Times are counted from the start"));

  /* Translators: a date on a printed sheet, in the format of g_date_time_format() */
  date = g_date_time_format (start, _ ("%A, %-d %B %Y"));
  /* Translators: a date, and two times of day */
  return g_strdup_printf (_ ("%s · Start %s · Finish %s"), date != NULL ? date : "", from, to);
}

/* With units, since "1:00" might be a minute or an hour. */
static char *
describe_span (double seconds)
{
  const double minutes = round (seconds / 60);

  if (seconds < 600 && seconds != 60 * minutes)
    /* Translators: seconds, minutes and hours */
    return g_strdup_printf (_ ("%.3g s"), seconds);
  if (minutes < 60)
    return g_strdup_printf (_ ("%.0f min"), minutes);
  return g_strdup_printf (_ ("%.6g h %.0f min"), floor (minutes / 60), fmod (minutes, 60));
}

static char *
describe_totals (const FfRouteRules *rules, const FfStop *last)
{
  g_autofree char *stops =
      g_strdup_printf (ngettext ("%'u stop", "%'u stops", last->n_meals), last->n_meals);
  g_autofree char *distance = ff_describe_distance (last->metres);
  g_autofree char *duration = describe_span (last->time);
  g_autofree char *stay = describe_span (rules->stay);
  /* Translators: each %s is a duration, such as "5 min" */
  g_autofree char *in_all = g_strdup_printf (_ ("%s in all"), duration);
  g_autofree char *at_each = g_strdup_printf (_ ("%s at each stop"), stay);

  return g_strjoin (" · ", stops, distance, in_all, rules->stay > 0 ? at_each : NULL, NULL);
}

static void
draw_title (const FfSheetPages *self, const FfSheetPen *pen, guint pacman)
{
  const FfItem *item = ff_scene_get (ff_plan_get_scene (self->plan), FF_KIND_PACMAN, pacman);
  g_autofree char *who =
      ff_item_has_name (item) ? g_strdup (item->id) : g_strdup_printf (_ ("Pacman %s"), item->id);
  const double half = self->width / 2;

  ff_sheet_draw_text (pen, who, (FfRect){ 0, 0, half - GAP, TITLE_HEIGHT },
                      (FfSheetFont){ 26, 0, .is_bold = TRUE });
  ff_sheet_draw_text (pen, self->title, (FfRect){ half, 0, half, TITLE_HEIGHT },
                      (FfSheetFont){ 17, 1 });
}

static void
draw_summary (const FfSheetPages *self, const FfSheetPen *pen, guint pacman)
{
  const FfRouteRules *rules = ff_scene_get_rules (ff_plan_get_scene (self->plan));
  const FfStop *last = ff_plan_get_last_stop (self->plan, pacman);
  g_autofree char *totals = describe_totals (rules, last);
  g_autofree char *times = describe_times (rules, last->time);
  FfRect line = { 0, TITLE_HEIGHT, self->width, LINE_HEIGHT };

  ff_sheet_draw_text (pen, totals, line, (FfSheetFont){ 13 });
  line.y += LINE_HEIGHT;
  ff_sheet_draw_text (pen, times, line, (FfSheetFont){ 13 });
}

static void
draw_footer (
    const FfSheetPages *self, const FfSheetPen *pen, guint page, guint n_pages, gboolean bends)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages);
  g_autofree char *notes =
      g_strjoin (" ", _ ("Distance and bearing are from the stop before, by true north."),
                 bends ? _ ("* The way bends round a hatched area.") : NULL, NULL);
  const double top = self->height - FOOTER_HEIGHT, split = self->width * 0.84;

  ff_sheet_draw_text (pen, notes, (FfRect){ 0, top, split, FOOTER_HEIGHT },
                      (FfSheetFont){ 10, 0, .is_grey = TRUE });
  ff_sheet_draw_text (pen, number, (FfRect){ split, top, self->width - split, FOOTER_HEIGHT },
                      (FfSheetFont){ 10, 1, .is_grey = TRUE });
}

/* The map */

static FfMapFrame
make_frame (const FfSheetPages *self, guint pacman, double height)
{
  const FfRoute route = ff_plan_get_route (self->plan, pacman);
  const FfScene *scene = ff_plan_get_scene (self->plan);
  FfView view = { .width = self->width, .height = height };
  FfBounds bounds = ff_bounds_empty ();

  for (const FfStop *stop = route.stops; stop < route.stops + route.n_stops; stop++)
    {
      ff_bounds_add (&bounds, stop->location);
      if (stop->fruit != FF_NO_FRUIT)
        ff_bounds_add (&bounds, ff_scene_get (scene, FF_KIND_FRUIT, stop->fruit)->location);
    }

  ff_view_fit (&view, &LIMITS, ff_projection_get_extent (&bounds), MAP_MARGIN);
  return ff_map_frame_make_sheet (&view, self->plan, pacman);
}

static void
draw_map (FfSheetPages *self, const FfSheetPen *pen, const FfMapFrame *frame)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (pango_layout_get_context (pen->layout));
  double scale = RASTER_SCALE_FACTOR;
  cairo_t *cr = pen->cr;

  if (frame->background != NULL)
    cairo_surface_get_device_scale (frame->background, &scale, NULL);

  cairo_save (cr);
  cairo_translate (cr, 0, MAP_TOP);
  cairo_rectangle (cr, 0, 0, frame->view.width, frame->view.height);
  cairo_clip (cr);
  ff_map_renderer_draw (self->renderer, frame,
                        &(FfMapStyle){ PALETTE, (int) scale, .is_for_export = TRUE }, cr, layout);
  cairo_restore (cr);

  cairo_rectangle (cr, 0, MAP_TOP, frame->view.width, frame->view.height);
  ff_paint_set_color (cr, FF_SHEET_BLACK, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* A page */

/* Text is laid out without hinting, so that it is the same on any printer. */
static PangoLayout *
new_layout (const FfSheetPages *self)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, self->font);
  layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}

/* Returns the sheet that has @page, and makes its table. */
static const Sheet *
turn_to (FfSheetPages *self, guint page)
{
  const Sheet *sheet = &g_array_index (self->sheets, Sheet, 0);

  while (page >= sheet->first_page + sheet->n_pages)
    sheet++;
  if (sheet != self->table_sheet)
    {
      g_clear_pointer (&self->table, ff_stop_table_free);
      self->table = ff_stop_table_new (self->plan, sheet->pacman);
      self->table_sheet = sheet;
    }

  return sheet;
}

void
ff_sheet_pages_draw (FfSheetPages *self,
                     guint page,
                     cairo_t *cr,
                     FfSheetBackgroundFunc add_background,
                     gpointer user_data)
{
  g_autoptr (PangoLayout) layout = new_layout (self);
  const FfSheetPen pen = { cr, layout };
  const double bottom = self->height - FOOTER_HEIGHT;
  double top = TITLE_HEIGHT + GAP;
  const Sheet *sheet;
  guint first_row = 0;
  gboolean bends;

  g_return_if_fail (page < self->n_pages);

  sheet = turn_to (self, page);
  page -= sheet->first_page;
  cairo_save (cr);
  cairo_translate (cr, self->margin, self->margin);
  cairo_scale (cr, self->points_per_unit, self->points_per_unit);
  draw_title (self, &pen, sheet->pacman);

  if (page == 0)
    {
      g_auto (FfMapFrame) frame = { 0 };

      top = bottom - (sheet->n_rows_under_map + 1) * FF_STOP_TABLE_ROW_HEIGHT;
      frame = make_frame (self, sheet->pacman, top - GAP - MAP_TOP);
      add_background (&frame, user_data);
      draw_summary (self, &pen, sheet->pacman);
      draw_map (self, &pen, &frame);
    }
  else
    first_row = sheet->n_rows_under_map + (page - 1) * count_rows_below (self, TITLE_HEIGHT);

  bends = ff_stop_table_draw (self->table, &pen, first_row,
                              (FfRect){ 0, top, self->width, bottom - top });
  draw_footer (self, &pen, page, sheet->n_pages, bends);
  cairo_restore (cr);
}
