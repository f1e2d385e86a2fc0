/* The labels: the names of pacmen, the numbers of the highlighted route's stops, and the names of
 * fruit. In that order, each takes the first free place around its symbol, or is left out. The
 * order does not depend on the view, and symbols outside it count too, so labels stay put while it
 * pans. */

#include "pages/pacman/render/ff-map-layers.h"

#define MAX_NAMED 500    /* fruit in view */
#define MAX_NEARBY 4000  /* fruit in the view and its margin; with more, the margin is ignored */
#define MAX_NUMBERS 400  /* with more stops, only every 5th, 10th, 20th… has one */
#define MAX_SAMPLED 100  /* and then at most this many */
#define MAX_UNCROWDED 60 /* with more stops, long leader lines would tangle */
#define MAX_TEAM_CHARACTERS 20

/* In pixels. */
#define GAP 2
#define SAME_SPOT 4
#define SAME_CROWDED_SPOT 10
#define FIRST_LEADER 4
#define LEADER_STEP 13
#define SMALLEST_LABEL ((FfPoint){ 10, 12 })

#define N_LEADER_LENGTHS 6
#define N_CROWDED_LEADER_LENGTHS 2
#define N_DIRECTIONS 8

/* Where a label may lie from its symbol, in order of preference. */
static const FfPoint BESIDE[N_DIRECTIONS] = { { 1, 0 },  { -1, 0 }, { 0, 1 },   { 0, -1 },
                                              { 1, -1 }, { 1, 1 },  { -1, -1 }, { -1, 1 } };
static const FfPoint BELOW[N_DIRECTIONS] = { { 0, 1 }, { 0, -1 }, { 1, 0 },  { -1, 0 },
                                             { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };

typedef struct
{
  FfLabel *label;
  FfRect rect;
  FfPoint symbol;
  double leader_start; /* how far from @symbol a line to the label begins, or 0 for no line */
  guint fruit;         /* the one that a number stands for, or FF_NO_FRUIT */
} Placed;

typedef struct
{
  const FfMapContext *context;
  GArray *placed;
  GHashTable *named; /* the fruit whose names stand by their numbers */
  double fruit_radius;
} Layer;

/* Finding room */

static FfRect
get_rect_beside (FfPoint symbol, double radius, FfPoint direction, FfPoint size)
{
  const double reach = (radius + GAP) * (direction.x * direction.y != 0 ? 0.72 : 1);

  return (FfRect){ symbol.x + direction.x * reach + (direction.x - 1) * size.x / 2,
                   symbol.y + direction.y * reach + (direction.y - 1) * size.y / 2, size.x,
                   size.y };
}

/* Gets the first of @rects that is free, or else the first that covers only lines. */
static gboolean
choose (const Layer *self, const FfRect *rects, int n_rects, FfOccupants avoided, FfRect *chosen)
{
  gboolean found = FALSE;

  for (int i = 0; i < n_rects; i++)
    {
      const FfOccupants occupants = ff_occupancy_get (self->context->occupancy, rects[i]);

      if ((occupants & avoided) != 0 || (found && (occupants & FF_OCCUPANT_LINE) != 0))
        continue;
      *chosen = rects[i];
      found = TRUE;
      if ((occupants & FF_OCCUPANT_LINE) == 0)
        break;
    }

  return found;
}

static gboolean
find_room (const Layer *self, FfPoint symbol, double radius, FfPoint size, FfRect *chosen)
{
  FfRect rects[N_DIRECTIONS];

  for (int i = 0; i < N_DIRECTIONS; i++)
    rects[i] = get_rect_beside (symbol, radius, BESIDE[i], size);
  return choose (self, rects, N_DIRECTIONS, FF_OCCUPANT_SYMBOL, chosen);
}

static void
place (Layer *self, Placed placed)
{
  ff_occupancy_add_rect (self->context->occupancy, placed.rect, FF_OCCUPANT_SYMBOL);
  g_array_append_val (self->placed, placed);
}

static FfPoint
get_middle (FfRect rect)
{
  return (FfPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

/* Symbols */

static FfPoint
locate_fruit (const Layer *self, guint fruit)
{
  return ff_projection_world_to_screen (self->context->view, self->context->fruit[fruit].world);
}

/* Sprites change size with each one that comes into view, and labels must not follow that. */
static double
round_fruit_radius (const FfMapContext *context)
{
  if (context->fruit_radius <= 8)
    return context->fruit_radius > 0 ? 8 : 3;
  return context->fruit_radius <= 11 ? 11 : 0.95 * context->figure_radius;
}

/* Allows for the ring of an item that is selected alone. */
static double
get_radius (const Layer *self, FfSlot slot)
{
  const FfSelection *selection = self->context->frame->selection;

  if (selection != NULL && selection->slots->len == 1 && selection->primary.kind == slot.kind &&
      selection->primary.index == slot.index)
    return FF_MAP_RING_RADIUS + 1;
  return slot.kind == FF_KIND_FRUIT ? self->fruit_radius : self->context->figure_radius;
}

/* Returns the indices of the fruit that may have a name, or be in the way of one. */
static GArray *
list_nearby_fruit (const Layer *self)
{
  const FfMapContext *context = self->context;
  const guint n_fruit = ff_scene_count (context->frame->scene, FF_KIND_FRUIT);
  GArray *nearby = g_array_new (FALSE, FALSE, sizeof (guint));

  if (context->fruit_radius == 0)
    return nearby;

  if (!context->is_for_export && context->n_visible <= MAX_NAMED)
    {
      const double middle = context->view->centre.y;
      const double reach = (context->view->height / 2 + FF_MAP_LABEL_MARGIN) / context->view->scale;

      /* The first test is much cheaper, and rules out nearly all of a large game. */
      for (guint i = 0; i < n_fruit && nearby->len <= MAX_NEARBY; i++)
        if (fabs (context->fruit[i].world.y - middle) <= reach &&
            ff_view_shows (context->view, locate_fruit (self, i), FF_MAP_LABEL_MARGIN))
          g_array_append_val (nearby, i);
      if (nearby->len <= MAX_NEARBY)
        return nearby;
      g_array_set_size (nearby, 0);
    }

  return g_array_append_vals (nearby, context->visible, context->n_visible);
}

static void
add_symbol (const Layer *self, FfSlot slot)
{
  ff_occupancy_add_circle (self->context->occupancy, ff_map_context_locate (self->context, slot),
                           get_radius (self, slot));
}

static gboolean
is_under_way (const FfMapFrame *frame, guint pacman)
{
  return frame->time >= 0 && !frame->pacmen[pacman].state.done;
}

/* A start keeps its room after its pacman has left. */
static void
add_figures (const Layer *self)
{
  const FfMapFrame *frame = self->context->frame;

  for (FfSlot slot = { 0 }; slot.kind < FF_KIND_FRUIT; slot.kind++)
    for (slot.index = 0; slot.index < ff_scene_count (frame->scene, slot.kind); slot.index++)
      if (slot.kind != FF_KIND_PACMAN || self->context->is_for_export ||
          !is_under_way (frame, slot.index))
        add_symbol (self, slot);

  for (guint i = 0; i < ff_scene_count (frame->scene, FF_KIND_PACMAN) && frame->time >= 0; i++)
    ff_occupancy_add_circle (
        self->context->occupancy,
        ff_projection_to_screen (&frame->view,
                                 ff_scene_get (frame->scene, FF_KIND_PACMAN, i)->location),
        self->context->figure_radius);
}

static void
add_route (const Layer *self, guint pacman)
{
  const FfMapContext *context = self->context;
  const FfPoint *world = g_ptr_array_index (context->stops, pacman);
  const guint n_stops = ff_plan_get_route (context->frame->plan, pacman).n_stops;

  for (guint i = 1; i < n_stops; i++)
    {
      const FfPoint from = ff_projection_world_to_screen (context->view, world[i - 1]);
      const FfPoint to = ff_projection_world_to_screen (context->view, world[i]);

      if (ff_occupancy_covers (context->occupancy, from))
        ff_occupancy_add_line (context->occupancy, from, to);
      else
        ff_occupancy_add_line (context->occupancy, to, from);
    }
}

/* Pacmen. Their names always show, because not everyone can tell the colours apart. */

/* Those that stand on one spot share a label, such as "Anna, Ben +2". It marks them in @is_done. */
static char *
describe_team (const Layer *self, guint first, gboolean *is_done, double *radius)
{
  const FfMapContext *context = self->context;
  const FfPoint spot = ff_map_context_locate (context, (FfSlot){ FF_KIND_PACMAN, first });
  GString *text = g_string_new (NULL);
  guint n_more = 0;

  for (guint i = first; i < ff_scene_count (context->frame->scene, FF_KIND_PACMAN); i++)
    {
      const FfSlot slot = { FF_KIND_PACMAN, i };
      const char *id = ff_scene_get (context->frame->scene, slot.kind, i)->id;

      if (is_done[i] ||
          ff_point_distance (spot, ff_map_context_locate (context, slot)) > context->figure_radius)
        continue;

      is_done[i] = TRUE;
      *radius = fmax (*radius, get_radius (self, slot));
      if (i == first)
        g_string_append (text, id);
      else if (n_more == 0 &&
               g_utf8_strlen (text->str, -1) + g_utf8_strlen (id, -1) <= MAX_TEAM_CHARACTERS)
        g_string_append_printf (text, ", %s", id);
      else
        n_more++;
    }

  if (n_more > 0)
    g_string_append_printf (text, " +%u", n_more);
  return g_string_free (text, FALSE);
}

/* A label that moves avoids only others that do, so that it does not jump round each fruit. */
static void
label_team (Layer *self, guint first, gboolean *is_done)
{
  const FfMapContext *context = self->context;
  const FfPoint at = ff_map_context_locate (context, (FfSlot){ FF_KIND_PACMAN, first });
  const FfOccupants occupant = is_under_way (context->frame, first) && !context->is_for_export
                                   ? FF_OCCUPANT_OVERLAY
                                   : FF_OCCUPANT_SYMBOL;
  double radius = 0;
  g_autofree char *text = describe_team (self, first, is_done, &radius);
  FfRect rects[N_DIRECTIONS], rect;
  FfLabel *label;

  if (*text == '\0' || !ff_occupancy_covers (context->occupancy, at))
    return;

  label = ff_label_cache_get (
      context->labels, text,
      (FfLabelStyle){ TRUE, context->palette.foreground, context->palette.background });
  for (int i = 0; i < N_DIRECTIONS; i++)
    rects[i] = get_rect_beside (at, radius, BELOW[i], ff_label_get_size (label));
  if (!choose (self, rects, occupant == FF_OCCUPANT_SYMBOL ? N_DIRECTIONS : 1, occupant, &rect))
    rect = rects[occupant == FF_OCCUPANT_OVERLAY];

  ff_occupancy_add_rect (context->occupancy, rect, occupant);
  ff_label_cache_paint (context->labels, label, context->cr, (FfPoint){ rect.x, rect.y });
}

static void
label_pacmen (Layer *self)
{
  const guint n_pacmen = ff_scene_count (self->context->frame->scene, FF_KIND_PACMAN);
  gboolean is_done[FF_MAP_MAX_LARGE_PACMEN] = { FALSE };

  for (guint i = 0; i < n_pacmen && n_pacmen <= FF_MAP_MAX_LARGE_PACMEN; i++)
    if (!is_done[i])
      label_team (self, i, is_done);
}

/* The numbers of stops */

/* Returns the meals of the highlighted route that are in or near the view. */
static GPtrArray *
list_nearby_meals (const Layer *self)
{
  const FfMapContext *context = self->context;
  const FfRoute route = ff_plan_get_route (context->frame->plan, context->highlighted);
  GPtrArray *meals = g_ptr_array_new ();

  for (const FfStop *stop = route.stops; stop < route.stops + route.n_stops; stop++)
    if (stop->fruit != FF_NO_FRUIT &&
        ff_occupancy_covers (context->occupancy, locate_fruit (self, stop->fruit)))
      g_ptr_array_add (meals, (gpointer) stop);
  return meals;
}

/* Where stops crowd, a number stands further off, at the end of its leader line. */
static void
place_number (Layer *self, const FfStop *first, const FfStop *last, int n_lengths)
{
  const FfMapContext *context = self->context;
  const FfLabelStyle style = { TRUE,
                               context->frame->is_sheet ? context->palette.background
                                                        : FF_MAP_CASING,
                               ff_map_context_get_route_color (context, context->highlighted) };
  const FfPoint at = locate_fruit (self, first->fruit);
  const double radius = get_radius (self, (FfSlot){ FF_KIND_FRUIT, first->fruit });
  g_autofree char *text = first == last ? g_strdup_printf ("%u", first->n_meals)
                                        : g_strdup_printf ("%u–%u", first->n_meals, last->n_meals);
  FfLabel *label = ff_label_cache_get (context->labels, text, style);
  FfRect rect;

  for (int i = 0; i < n_lengths; i++)
    if (find_room (self, at, radius + FIRST_LEADER + i * LEADER_STEP, ff_label_get_size (label),
                   &rect))
      {
        ff_occupancy_add_line (context->occupancy, at, get_middle (rect));
        place (self, (Placed){ label, rect, at, MAX (context->fruit_radius, 1),
                               first == last ? first->fruit : FF_NO_FRUIT });
        return;
      }
}

/* One of 1, 5, 10, 20, 50 and so on. */
static guint
choose_step (guint n_stops)
{
  guint step = 1;

  for (int i = 0; n_stops > MAX_NUMBERS && n_stops / step > MAX_SAMPLED; i++)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  return step;
}

/* Stops that follow each other on one spot share a label, such as "3–5". */
static void
place_numbers (Layer *self)
{
  g_autoptr (GPtrArray) meals = list_nearby_meals (self);
  const FfStop **stops = (const FfStop **) meals->pdata;
  const gboolean is_crowded = meals->len > MAX_UNCROWDED;
  const guint step = choose_step (meals->len);

  if (step == 1)
    add_route (self, self->context->highlighted);

  for (guint first = 0, last = 0; first < meals->len; first = ++last)
    {
      const FfPoint spot = locate_fruit (self, stops[first]->fruit);

      while (step == 1 && last + 1 < meals->len &&
             stops[last + 1]->n_meals == stops[last]->n_meals + 1 &&
             ff_point_distance (spot, locate_fruit (self, stops[last + 1]->fruit)) <
                 (is_crowded ? SAME_CROWDED_SPOT : SAME_SPOT))
        last++;
      if (stops[first]->n_meals % step == 0 || stops[first]->n_meals == 1)
        place_number (self, stops[first], stops[last],
                      is_crowded ? N_CROWDED_LEADER_LENGTHS : N_LEADER_LENGTHS);
    }
}

/* The names of fruit */

/* NULL if it is left for a later frame. */
static FfLabel *
get_name (const Layer *self, guint fruit)
{
  const FfMapContext *context = self->context;
  const FfPalette *palette = &context->palette;

  return ff_label_cache_get (
      context->labels, ff_scene_get (context->frame->scene, FF_KIND_FRUIT, fruit)->id,
      (FfLabelStyle){ FALSE,
                      ff_map_context_dims_fruit (context, fruit) ? palette->dim_foreground
                                                                 : palette->foreground,
                      palette->background });
}

static void
place_name_by_number (Layer *self, Placed number, FfLabel *label)
{
  const FfPoint size = ff_label_get_size (label), middle = get_middle (number.rect);
  const double outward = middle.x < number.symbol.x - 1 ? -1 : 1;
  const FfRect rects[] = {
    get_rect_beside (middle, number.rect.width / 2 - 1, (FfPoint){ outward, 0 }, size),
    get_rect_beside (middle, number.rect.width / 2 - 1, (FfPoint){ -outward, 0 }, size),
  };
  FfRect rect;

  if (!choose (self, rects, G_N_ELEMENTS (rects), FF_OCCUPANT_SYMBOL, &rect))
    return;
  place (self, (Placed){ label, rect });
  g_hash_table_add (self->named, GUINT_TO_POINTER (number.fruit));
}

/* Text is measured only if the smallest label would fit. */
static void
place_name (Layer *self, guint fruit)
{
  const double radius = get_radius (self, (FfSlot){ FF_KIND_FRUIT, fruit });
  const FfPoint at = locate_fruit (self, fruit);
  FfLabel *label;
  FfRect rect;

  if (!self->context->fruit[fruit].has_name ||
      g_hash_table_contains (self->named, GUINT_TO_POINTER (fruit)) ||
      !find_room (self, at, radius, SMALLEST_LABEL, &rect))
    return;

  label = get_name (self, fruit);
  if (label != NULL && find_room (self, at, radius, ff_label_get_size (label), &rect))
    place (self, (Placed){ label, rect });
}

static void
place_names (Layer *self, const GArray *nearby)
{
  const guint n_numbers = self->placed->len;

  for (guint i = 0; i < n_numbers; i++)
    {
      const Placed number = g_array_index (self->placed, Placed, i);
      const gboolean has_name =
          number.fruit != FF_NO_FRUIT && self->context->fruit[number.fruit].has_name;
      FfLabel *label = has_name ? get_name (self, number.fruit) : NULL;

      if (label != NULL)
        place_name_by_number (self, number, label);
    }

  for (int is_dimmed = FALSE; is_dimmed <= TRUE; is_dimmed++)
    for (guint i = 0; i < nearby->len; i++)
      if (ff_map_context_dims_fruit (self->context, g_array_index (nearby, guint, i)) == is_dimmed)
        place_name (self, g_array_index (nearby, guint, i));
}

/* Drawing */

static void
draw_leader (const FfMapContext *context, const Placed *placed)
{
  const FfPoint from = placed->symbol, to = get_middle (placed->rect);
  const double skipped = placed->leader_start / ff_point_distance (from, to);

  cairo_move_to (context->cr, from.x + (to.x - from.x) * skipped,
                 from.y + (to.y - from.y) * skipped);
  cairo_line_to (context->cr, to.x, to.y);
  ff_paint_set_color (context->cr, context->palette.foreground, 1);
  cairo_set_line_width (context->cr, 1);
  cairo_stroke (context->cr);
}

static gboolean
shows (const FfMapContext *context, FfRect rect)
{
  return ff_view_may_show_between (context->view, (FfPoint){ rect.x, rect.y },
                                   (FfPoint){ rect.x + rect.width, rect.y + rect.height }, GAP) &&
         (ff_occupancy_get (context->occupancy, rect) & FF_OCCUPANT_OVERLAY) == 0;
}

static void
draw_placed (const Layer *self)
{
  const FfMapContext *context = self->context;
  const Placed *placed = (const Placed *) self->placed->data;

  for (guint i = 0; i < self->placed->len; i++)
    if (placed[i].leader_start > 0 && shows (context, placed[i].rect))
      draw_leader (context, &placed[i]);
  for (guint i = 0; i < self->placed->len; i++)
    if (shows (context, placed[i].rect))
      ff_label_cache_paint (context->labels, placed[i].label, context->cr,
                            (FfPoint){ placed[i].rect.x, placed[i].rect.y });
}

void
ff_label_layer_draw (const FfMapContext *context)
{
  g_autoptr (GArray) placed = g_array_new (FALSE, FALSE, sizeof (Placed));
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  Layer self = { context, placed, named, round_fruit_radius (context) };
  g_autoptr (GArray) nearby = list_nearby_fruit (&self);

  for (guint i = 0; i < nearby->len; i++)
    add_symbol (&self, (FfSlot){ FF_KIND_FRUIT, g_array_index (nearby, guint, i) });
  if (!context->frame->is_sheet)
    {
      add_figures (&self);
      label_pacmen (&self);
    }
  if (context->highlighted != FF_NO_PACMAN)
    place_numbers (&self);
  else if (context->frame->plan != NULL &&
           ff_scene_count (context->frame->scene, FF_KIND_FRUIT) <= MAX_NAMED)
    for (guint pacman = 0; pacman < ff_plan_count_routes (context->frame->plan); pacman++)
      add_route (&self, pacman);
  if (context->n_visible <= MAX_NAMED)
    place_names (&self, nearby);
  draw_placed (&self);
}
