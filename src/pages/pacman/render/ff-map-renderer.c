#include "pages/pacman/render/ff-map-renderer.h"

#include "geo/ff-mercator.h"
#include "imagery/ff-image-paint.h"
#include "pages/pacman/render/ff-map-layers.h"

#define MAP_SIDE_PER_FIGURE_RADIUS 35
#define CHASE_FIGURE_METRES 4.5
#define FRUIT_RADIUS_PER_FIGURE_RADIUS 0.85
#define FRUIT_RADIUS_PER_SPACING 0.24
#define MIN_FRUIT_RADIUS 5

/* The circle of a stop on a sheet. */
#define STOP_RADIUS_PER_SPACING 0.12
#define MIN_STOP_RADIUS 1.5
#define MAX_STOP_RADIUS 7

/* A street map is pale already, and an image may be a dark photograph. */
#define SHEET_STREETS_ALPHA 0.65
#define SHEET_IMAGE_ALPHA 0.45

/* How far automatic numbers may skip, where fruit was deleted. */
#define MAX_NUMBER_GAP 10

/* Laying out and drawing this many takes about 1 ms. */
#define NEW_NAMES_PER_FRAME 25

/* About the area, in pixels, from which a press picks one fruit. */
#define PICK_AREA 1000.0

/* The caches hold references to the scene and the plan that they were made from. Neither can change
 * while it is shared, so a cache is valid exactly as long as frames bring the same pointer. */
struct _FfMapRenderer
{
  FfScene *scene;
  FfProjectedFruit *fruit;
  FfProjectedFruit *dragged; /* a copy of @fruit with the last frame's drag applied, or NULL */
  guint *visible;            /* room for the index of each fruit */

  FfPlan *plan;
  GPtrArray *stops, *block_radii;

  FfSpriteCache *fruit_sprites, *ghost_sprites;
  int scale_factor; /* of those sprites */
  FfLabelCache *labels;
};

FfMapRenderer *
ff_map_renderer_new (void)
{
  FfMapRenderer *self = g_new0 (FfMapRenderer, 1);

  self->labels = ff_label_cache_new ();
  return self;
}

void
ff_map_renderer_free (FfMapRenderer *self)
{
  g_clear_pointer (&self->scene, ff_scene_unref);
  g_free (self->fruit);
  g_free (self->dragged);
  g_free (self->visible);
  g_clear_pointer (&self->plan, ff_plan_unref);
  g_clear_pointer (&self->stops, g_ptr_array_unref);
  g_clear_pointer (&self->block_radii, g_ptr_array_unref);
  g_clear_pointer (&self->fruit_sprites, ff_sprite_cache_free);
  g_clear_pointer (&self->ghost_sprites, ff_sprite_cache_free);
  ff_label_cache_free (self->labels);
  g_free (self);
}

/* Caches */

/* Whether @id continues the numbers 0, 1, 2… that fruit gets when nobody names it. Other numbers,
 * such as an orienteering control's 31, are names. @next begins at 0. */
static gboolean
is_automatic (const char *id, guint *next)
{
  guint number = 0;

  for (int i = 0; id[i] != '\0'; i++)
    {
      if (!g_ascii_isdigit (id[i]) || i == 9)
        return FALSE;
      number = 10 * number + id[i] - '0';
    }

  if (number < *next || number > (*next > 0 ? *next + MAX_NUMBER_GAP : 0))
    return FALSE;
  *next = number + 1;
  return TRUE;
}

static void
project_fruit (FfMapRenderer *self, FfScene *scene)
{
  const guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  /* No number on a map for the chase is a name, wherever its count begins. */
  const gboolean is_arena =
      ff_scene_count (scene, FF_KIND_PLAYER) + ff_scene_count (scene, FF_KIND_GHOST) > 0;
  guint next_number = 0;

  g_clear_pointer (&self->scene, ff_scene_unref);
  self->scene = ff_scene_ref (scene);
  self->fruit = g_renew (FfProjectedFruit, self->fruit, n_fruit);
  self->visible = g_renew (guint, self->visible, n_fruit);
  for (guint i = 0; i < n_fruit; i++)
    {
      const FfItem *item = ff_scene_get (scene, FF_KIND_FRUIT, i);

      self->fruit[i] = (FfProjectedFruit){ ff_mercator_project (item->location),
                                           ff_fruit_for_weight (item->weight),
                                           is_arena ? ff_item_has_name (item)
                                                    : *item->id != '\0' &&
                                                          !is_automatic (item->id, &next_number) };
    }
}

static void
project_dragged_fruit (FfMapRenderer *self, const FfSelection *selection)
{
  const FfSlot *slots = (const FfSlot *) selection->slots->data;

  self->dragged =
      g_memdup2 (self->fruit, ff_scene_count (self->scene, FF_KIND_FRUIT) * sizeof *self->fruit);
  for (guint i = 0; i < selection->slots->len; i++)
    if (slots[i].kind == FF_KIND_FRUIT)
      self->dragged[slots[i].index].world =
          ff_mercator_project (ff_selection_get_item (selection, self->scene, slots[i]).location);
}

static void
project_stops (FfMapRenderer *self, FfPlan *plan)
{
  g_clear_pointer (&self->plan, ff_plan_unref);
  g_clear_pointer (&self->stops, g_ptr_array_unref);
  g_clear_pointer (&self->block_radii, g_ptr_array_unref);
  if (plan == NULL)
    return;

  self->plan = ff_plan_ref (plan);
  self->stops = g_ptr_array_new_with_free_func (g_free);
  self->block_radii = g_ptr_array_new_with_free_func (g_free);
  for (guint pacman = 0; pacman < ff_plan_count_routes (plan); pacman++)
    {
      const FfRoute route = ff_plan_get_route (plan, pacman);
      FfPoint *points = g_new (FfPoint, route.n_stops);

      for (guint i = 0; i < route.n_stops; i++)
        points[i] = ff_mercator_project (route.stops[i].location);
      g_ptr_array_add (self->stops, points);
      g_ptr_array_add (self->block_radii, ff_route_layer_measure_blocks (points, route.n_stops));
    }
}

/* In the chase, figures shrink with the zoom too, or they would hide the ways between boxes. */
static double
choose_figure_radius (const FfMapFrame *frame)
{
  const FfView *view = &frame->view;
  const double radius =
      CLAMP (round (MIN (view->width, view->height) / MAP_SIDE_PER_FIGURE_RADIUS), 10, 17);
  const double to_scale = CHASE_FIGURE_METRES / ff_projection_metres_per_pixel (
                                                    view, ff_mercator_unproject (view->centre).lat);

  return frame->chase.recording != NULL ? CLAMP (round (to_scale), 9, radius) : radius;
}

/* Brings the projected fruit up to date. The context is valid until the next call. */
static FfMapContext
make_context (FfMapRenderer *self, const FfMapFrame *frame)
{
  if (frame->scene != self->scene)
    project_fruit (self, frame->scene);
  g_clear_pointer (&self->dragged, g_free);
  if (frame->selection != NULL && frame->selection->is_dragging)
    project_dragged_fruit (self, frame->selection);

  return (FfMapContext){ frame, &frame->view, choose_figure_radius (frame),
                         self->dragged != NULL ? self->dragged : self->fruit };
}

/* View culling: fills self->visible with the fruit that is at most @margin outside the view, and
 * returns how many there are. A scan without branches is quicker than building a spatial index. */
static guint
cull_fruit (FfMapRenderer *self, const FfProjectedFruit *fruit, const FfView *view, double margin)
{
  const guint n_fruit = ff_scene_count (self->scene, FF_KIND_FRUIT);
  guint n_visible = 0;

  for (guint i = 0; i < n_fruit; i++)
    {
      self->visible[n_visible] = i;
      n_visible +=
          ff_view_shows (view, ff_projection_world_to_screen (view, fruit[i].world), margin);
    }

  return n_visible;
}

/* Fills self->visible with the fruit of one route instead. */
static guint
list_meals (FfMapRenderer *self, FfRoute route)
{
  guint n_meals = 0;

  for (guint i = 0; i < route.n_stops; i++)
    if (route.stops[i].fruit != FF_NO_FRUIT)
      self->visible[n_meals++] = route.stops[i].fruit;
  return n_meals;
}

/* Drawing */

static guint
choose_highlighted (const FfMapFrame *frame)
{
  const FfSelection *selection = frame->selection;

  if (frame->is_sheet)
    return frame->sheet_pacman;
  if (frame->plan != NULL && selection != NULL && selection->slots->len == 1 &&
      selection->primary.kind == FF_KIND_PACMAN)
    return selection->primary.index;
  return FF_NO_PACMAN;
}

/* Fruit shrinks with its mean spacing, down to a size at which a sprite cannot be made out. */
static double
choose_fruit_radius (const FfMapContext *context)
{
  const double spacing =
      sqrt (context->view->width * context->view->height / MAX (context->n_visible, 1));
  const double radius = MIN (spacing * FRUIT_RADIUS_PER_SPACING,
                             context->figure_radius * FRUIT_RADIUS_PER_FIGURE_RADIUS);
  const double on_sheet = MIN (spacing * STOP_RADIUS_PER_SPACING, MAX_STOP_RADIUS);

  if (context->frame->is_sheet)
    return on_sheet >= MIN_STOP_RADIUS ? on_sheet : 0;
  return radius >= MIN_FRUIT_RADIUS ? radius : 0;
}

static void
find_meals (FfMapContext *context)
{
  const FfMapFrame *frame = context->frame;

  if (frame->chase.recording != NULL)
    context->chase_meals = ff_chase_recording_get_state (frame->chase.recording)->fruit_meals;
  else if (frame->time >= 0)
    context->meal_times = ff_plan_get_meal_times (frame->plan);
}

/* The background is faded towards the ground's colour: more so in the dark style, on a sheet, and
 * under dense fruit. */
static void
draw_ground (const FfMapContext *context)
{
  const double on_screen = context->palette.background.green < 0.5 ? 0.5 : 0.85;
  const double on_sheet = context->frame->credit != NULL ? SHEET_STREETS_ALPHA : SHEET_IMAGE_ALPHA;
  const double alpha = context->frame->is_sheet ? on_sheet : on_screen;

  ff_paint_set_color (context->cr, context->palette.background, 1);
  cairo_paint (context->cr);
  ff_grid_layer_draw_lines (context);
  if (context->frame->background == NULL)
    return;

  cairo_set_source_surface (context->cr, context->frame->background, 0, 0);
  cairo_paint_with_alpha (context->cr, alpha * (context->n_visible > FF_MAP_MAX_CASED ? 0.4 : 1));
}

/* In SVG, Cairo would fade the background with a filter that not every viewer supports. */
static void
draw_ground_as_image (const FfMapContext *context)
{
  g_autoptr (cairo_surface_t) image =
      ff_view_new_image (context->view, CAIRO_FORMAT_RGB24, context->scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (image);
  FfMapContext on_image = *context;

  on_image.cr = cr;
  draw_ground (&on_image);
  cairo_set_source_surface (context->cr, image, 0, 0);
  cairo_paint (context->cr);
}

static void
draw_labels (const FfMapContext *context)
{
  ff_grid_layer_reserve_room (context);
  ff_label_layer_draw (context);
  if (context->frame->credit == NULL) /* a credit takes the place of the grid's labels */
    ff_grid_layer_draw_labels (context);
}

static void
draw_sheet (const FfMapContext *context)
{
  ff_sheet_layer_draw_boxes (context);
  ff_route_layer_draw (context);
  ff_sheet_layer_draw_marks (context);
  draw_labels (context);
}

static void
draw_scene (const FfMapContext *context)
{
  ff_box_layer_draw (context);
  ff_route_layer_draw (context);
  ff_fruit_layer_draw (context);
  draw_labels (context);
  ff_item_layer_draw_figures (context);
  ff_editing_layer_draw (context);
}

static void
draw_chase (const FfMapContext *context)
{
  ff_field_layer_draw (context);
  ff_box_layer_draw (context);
  ff_fruit_layer_draw (context);
  ff_minimap_layer_draw (context); /* it must not hide a ghost */
  ff_chase_layer_draw (context);
  if (!context->is_for_export)
    ff_effect_layer_draw (context);
}

gboolean
ff_map_renderer_draw (FfMapRenderer *self,
                      const FfMapFrame *frame,
                      const FfMapStyle *style,
                      cairo_t *cr,
                      PangoLayout *layout)
{
  FfMapContext context = make_context (self, frame);
  g_autoptr (FfOccupancy) occupancy = NULL;

  g_return_val_if_fail (style->scale_factor > 0, TRUE);

  if (frame->plan != self->plan)
    project_stops (self, frame->plan);
  if (style->scale_factor != self->scale_factor)
    {
      g_clear_pointer (&self->fruit_sprites, ff_sprite_cache_free);
      self->fruit_sprites = ff_sprite_cache_new (ff_fruit_layer_draw_sprite, style->scale_factor);
      g_clear_pointer (&self->ghost_sprites, ff_sprite_cache_free);
      self->ghost_sprites = ff_sprite_cache_new (ff_chase_layer_draw_sprite, style->scale_factor);
    }

  ff_label_cache_begin (self->labels, layout, style->scale_factor,
                        style->is_incremental ? NEW_NAMES_PER_FRAME : G_MAXUINT);
  if (frame->chase.recording == NULL)
    occupancy = ff_occupancy_new (context.view, style->is_for_export ? 0 : FF_MAP_LABEL_MARGIN);

  context.visible = self->visible;
  context.n_visible = frame->is_sheet
                          ? list_meals (self, ff_plan_get_route (frame->plan, frame->sheet_pacman))
                          : cull_fruit (self, context.fruit, context.view, context.figure_radius);
  context.fruit_radius = choose_fruit_radius (&context);
  find_meals (&context);
  context.stops = self->stops;
  context.block_radii = self->block_radii;
  context.highlighted = choose_highlighted (frame);
  context.occupancy = occupancy;
  context.labels = self->labels;
  context.fruit_sprites = self->fruit_sprites;
  context.ghost_sprites = self->ghost_sprites;
  context.cr = cr;
  context.layout = layout;
  context.palette = style->palette;
  context.scale_factor = self->scale_factor = style->scale_factor;
  context.is_for_export = style->is_for_export;

  (style->is_for_export && frame->background != NULL ? draw_ground_as_image
                                                     : draw_ground) (&context);
  if (frame->is_sheet)
    draw_sheet (&context);
  else
    (frame->chase.recording != NULL ? draw_chase : draw_scene) (&context);
  ff_grid_layer_draw_scale_bar (&context);
  if (style->is_for_export && frame->credit != NULL && *frame->credit != '\0')
    ff_map_context_draw_text (&context, frame->credit,
                              (FfPoint){ frame->view.width - 4, frame->view.height - 2 },
                              (FfPoint){ 1, 1 }, style->palette.foreground);
  return ff_label_cache_end (self->labels);
}

/* Hit testing */

/* Picks the nearest box, so that a thin one need not be hit exactly. Of several under @point it
 * picks the smallest, which the others might hide altogether. */
static gboolean
pick_box (const FfMapFrame *frame, FfPoint point, double max_distance, FfSlot *slot)
{
  double least_area = INFINITY;

  for (guint i = 0; i < ff_scene_count (frame->scene, FF_KIND_BOX); i++)
    {
      const FfRect box = ff_map_frame_locate_box (frame, (FfSlot){ FF_KIND_BOX, i });
      const double distance =
          ff_point_distance (point, (FfPoint){ CLAMP (point.x, box.x, box.x + box.width),
                                               CLAMP (point.y, box.y, box.y + box.height) });

      if (distance < max_distance ||
          (distance == max_distance && box.width * box.height <= least_area))
        {
          max_distance = distance;
          least_area = box.width * box.height;
          *slot = (FfSlot){ FF_KIND_BOX, i };
        }
    }

  return isfinite (least_area);
}

gboolean
ff_map_renderer_pick (
    FfMapRenderer *self, const FfMapFrame *frame, FfPoint point, double max_distance, FfSlot *slot)
{
  const FfMapContext context = make_context (self, frame);
  gboolean found = FALSE;

  for (FfSlot each = { 0 }; each.kind < FF_N_KINDS; each.kind++)
    for (each.index = 0; each.index < ff_scene_count (frame->scene, each.kind); each.index++)
      {
        const gboolean is_pacman = each.kind == FF_KIND_PACMAN;
        const FfPoint at = is_pacman ? ff_map_frame_locate_near (frame, each, point)
                                     : ff_map_context_locate (&context, each);
        double distance = ff_point_distance (at, point);

        /* A press on a pacman picks it, rather than the fruit that it covers. */
        if (is_pacman && distance < context.figure_radius)
          distance /= 100;

        if (distance < max_distance)
          {
            max_distance = distance;
            *slot = each;
            found = TRUE;
          }
      }

  return found || pick_box (frame, point, max_distance / 2, slot);
}

static FfPoint
locate_corner (const FfMapFrame *frame, FfSlot box)
{
  return ff_projection_to_screen (
      &frame->view, ff_selection_get_item (frame->selection, frame->scene, box).corner);
}

GArray *
ff_map_renderer_pick_rect (FfMapRenderer *self, const FfMapFrame *frame, FfRect rect)
{
  const FfMapContext context = make_context (self, frame);
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));

  for (FfSlot slot = { 0 }; slot.kind < FF_N_KINDS; slot.kind++)
    for (slot.index = 0; slot.index < ff_scene_count (frame->scene, slot.kind); slot.index++)
      if (ff_rect_contains (rect, ff_map_context_locate (&context, slot)) &&
          (slot.kind != FF_KIND_BOX || ff_rect_contains (rect, locate_corner (frame, slot))))
        g_array_append_val (slots, slot);

  return slots;
}

gboolean
ff_map_renderer_is_dense (FfMapRenderer *self, const FfMapFrame *frame)
{
  const guint n_visible = cull_fruit (self, make_context (self, frame).fruit, &frame->view, 0);

  return n_visible * PICK_AREA > frame->view.width * frame->view.height;
}
