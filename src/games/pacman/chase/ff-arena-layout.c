/* Fruit lies along a loop on a lattice, with a few prizes beside it. Boxes stand between the
 * lattice's lines. Each keeps MIN_GAP from the others and CLEARANCE from the loop and the prizes,
 * so they can neither enclose anything nor make a narrow passage. The loop's length bounds the time
 * that the player needs, and the pacmen's total speed the time that they need. */
#include "games/pacman/chase/ff-arena-layout.h"

/* In metres. */
#define MARGIN 25
#define MIN_LENGTH 800
#define MAX_LENGTH 1080
#define CLEARANCE 10
#define MIN_GAP 18
#define MIN_START_DISTANCE 80 /* from ghosts and pacmen */
#define FIGURE_RADIUS 3

#define FRUIT_PER_STEP 3
#define PACMEN_TOTAL_SPEED 10
#define N_TRIES 60

enum
{
  CHERRIES = 1,
  ORANGE = 2,
  PEAR = 5,
  GRAPES = 10,
};

/* A kind of box. Its sides are a number of pitches, plus its thickness in metres. */
typedef struct
{
  int min_length, max_length, width, thickness;
} BoxStyle;

enum
{
  PILLARS,
  WALLS,
  BLOCKS,
};

static const BoxStyle BOX_STYLES[] = {
  [PILLARS] = { 0, 0, 0, 12 },
  [WALLS] = { 1, 3, 0, 6 },
  [BLOCKS] = { 1, 2, 1, 4 },
};

typedef struct
{
  FfRandom random;
  FfLattice lattice;
  GArray *loop;  /* of FfOffset */
  GArray *items; /* of FfLayoutItem; the player is first */
} Layout;

static int
pick_between (Layout *self, int min, int max)
{
  return min + ff_random_below (&self->random, max - min + 1);
}

/* The square of the distance between two items. All but boxes are points. */
static int
get_square_gap (const FfLayoutItem *a, const FfLayoutItem *b)
{
  const FfOffset gap = { MAX (0, MAX (a->at.x - b->corner.x, b->at.x - a->corner.x)),
                         MAX (0, MAX (a->at.y - b->corner.y, b->at.y - a->corner.y)) };

  return gap.x * gap.x + gap.y * gap.y;
}

/* Returns an item of @kind that is nearer to @item than @distance, or NULL. */
static FfLayoutItem *
find_near (const Layout *self, const FfLayoutItem *item, FfKind kind, int distance)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      FfLayoutItem *other = &g_array_index (self->items, FfLayoutItem, i);

      if (other->kind == kind && get_square_gap (item, other) < distance * distance)
        return other;
    }
  return NULL;
}

static FfLayoutItem
make_item (FfKind kind, FfOffset at)
{
  return (FfLayoutItem){ kind, at, at, .radius = FIGURE_RADIUS };
}

/* Fruit where there is some already, at a crossing, makes a pear. */
static void
add_fruit (Layout *self, FfOffset at, int weight)
{
  FfLayoutItem fruit = make_item (FF_KIND_FRUIT, at);
  FfLayoutItem *earlier = find_near (self, &fruit, FF_KIND_FRUIT, 1);

  fruit.weight = weight;
  if (earlier != NULL)
    earlier->weight = MAX (earlier->weight, PEAR);
  else if (find_near (self, &fruit, FF_KIND_PLAYER, 1) == NULL)
    g_array_append_val (self->items, fruit);
}

static void
add_loop (Layout *self)
{
  const FfOffset *nodes = &g_array_index (self->loop, FfOffset, 0);
  const int n = (int) self->loop->len;
  const FfLayoutItem player = make_item (FF_KIND_PLAYER, nodes[pick_between (self, 0, n - 1)]);

  g_array_append_val (self->items, player);
  for (int i = 0; i < n; i++)
    {
      const FfOffset last = nodes[(i + n - 1) % n], at = nodes[i], next = nodes[(i + 1) % n];
      const gboolean is_turn = last.x + next.x != 2 * at.x || last.y + next.y != 2 * at.y;

      for (int k = 0; k < FRUIT_PER_STEP; k++)
        add_fruit (self,
                   (FfOffset){ at.x + (next.x - at.x) * k / FRUIT_PER_STEP,
                               at.y + (next.y - at.y) * k / FRUIT_PER_STEP },
                   k == 0 && is_turn ? ORANGE : CHERRIES);
    }
}

/* Grapes, a short detour from the loop. */
static void
add_prizes (Layout *self)
{
  const int pitch = self->lattice.pitch;
  int n_pairs = pick_between (self, 1, 2);

  for (int i = 0; i < N_TRIES && n_pairs > 0; i++)
    {
      const FfLayoutItem prize =
          make_item (FF_KIND_FRUIT, ff_lattice_pick_node (&self->lattice, &self->random));

      if (prize.at.x == 0 || find_near (self, &prize, FF_KIND_FRUIT, pitch * 2 / 3) != NULL ||
          find_near (self, &prize, FF_KIND_FRUIT, pitch + 1) == NULL)
        continue;

      add_fruit (self, prize.at, GRAPES);
      add_fruit (self, ff_lattice_reflect (&self->lattice, prize.at), GRAPES);
      n_pairs--;
    }
}

static FfLayoutItem
make_box (FfOffset a, FfOffset b)
{
  return (FfLayoutItem){ .kind = FF_KIND_BOX,
                         .at = { MIN (a.x, b.x), MIN (a.y, b.y) },
                         .corner = { MAX (a.x, b.x), MAX (a.y, b.y) } };
}

/* The field is laid round the items, so these make it cover the whole lattice. */
static void
add_corner_posts (Layout *self)
{
  const int offset = self->lattice.pitch / 2, half = BOX_STYLES[PILLARS].thickness / 2;

  for (int i = 0; i < 4; i++)
    {
      const int x = (i % 2 == 0 ? -1 : 1) * (self->lattice.corner.x + offset);
      const int y = (i / 2 == 0 ? -1 : 1) * (self->lattice.corner.y + offset);
      const FfLayoutItem post =
          make_box ((FfOffset){ x - half, y - half }, (FfOffset){ x + half, y + half });

      g_array_append_val (self->items, post);
    }
}

static FfLayoutItem
pick_box (Layout *self, const BoxStyle *style)
{
  const int pitch = self->lattice.pitch, half = style->thickness / 2;
  const FfOffset node = ff_lattice_pick_node (&self->lattice, &self->random);
  const int length = pick_between (self, style->min_length, style->max_length) * pitch;
  const int width = style->width * pitch;
  const FfOffset size =
      pick_between (self, 0, 1) ? (FfOffset){ length, width } : (FfOffset){ width, length };
  const FfOffset from = { node.x - pitch / 2, node.y - pitch / 2 };

  return make_box ((FfOffset){ from.x - half, from.y - half },
                   (FfOffset){ from.x + size.x + half, from.y + size.y + half });
}

static gboolean
has_room_for_box (const Layout *self, const FfLayoutItem *box)
{
  const FfOffset limit = { self->lattice.corner.x + self->lattice.pitch,
                           self->lattice.corner.y + self->lattice.pitch };

  return box->corner.x < limit.x && box->corner.y < limit.y &&
         find_near (self, box, FF_KIND_PLAYER, CLEARANCE) == NULL &&
         find_near (self, box, FF_KIND_FRUIT, CLEARANCE) == NULL &&
         find_near (self, box, FF_KIND_BOX, MIN_GAP) == NULL;
}

/* Adds up to @n_pairs boxes with their images. A box may be its own image. */
static void
add_boxes (Layout *self, const BoxStyle *style, int n_pairs)
{
  for (int i = 0; i < N_TRIES && n_pairs > 0; i++)
    {
      const FfLayoutItem box = pick_box (self, style);
      const FfLayoutItem image = make_box (ff_lattice_reflect (&self->lattice, box.at),
                                           ff_lattice_reflect (&self->lattice, box.corner));
      const gboolean is_own_image = box.at.x == image.at.x && box.at.y == image.at.y;

      if (!has_room_for_box (self, &box) || !has_room_for_box (self, &image) ||
          (!is_own_image && get_square_gap (&box, &image) < MIN_GAP * MIN_GAP))
        continue;

      g_array_append_val (self->items, box);
      if (!is_own_image)
        g_array_append_val (self->items, image);
      n_pairs--;
    }
}

/* Puts a ghost or a pacman on a free node, away from the start and from the others. */
static void
add_figure (Layout *self, FfKind kind, int speed)
{
  for (int i = 0; i < N_TRIES; i++)
    {
      FfLayoutItem figure = make_item (kind, ff_lattice_pick_node (&self->lattice, &self->random));
      const gboolean is_crowded = find_near (self, &figure, FF_KIND_FRUIT, 1) != NULL ||
                                  find_near (self, &figure, FF_KIND_BOX, 1) != NULL;

      /* A small lattice may have no free node. */
      if ((is_crowded && i < N_TRIES / 2) ||
          find_near (self, &figure, FF_KIND_PLAYER, MIN_START_DISTANCE) != NULL ||
          find_near (self, &figure, FF_KIND_GHOST, 1) != NULL ||
          find_near (self, &figure, FF_KIND_PACMAN, 1) != NULL)
        continue;

      figure.speed = speed;
      g_array_append_val (self->items, figure);
      return;
    }
}

static void
add_figures (Layout *self)
{
  const int n_ghosts = pick_between (self, 1, 4), n_pacmen = pick_between (self, 1, 3);
  const int slowest = pick_between (self, 7, 10);

  /* Ghosts of one speed would soon merge. */
  for (int i = 0; i < n_ghosts; i++)
    add_figure (self, FF_KIND_GHOST, slowest + 2 * i);
  for (int i = 0; i < n_pacmen; i++)
    add_figure (self, FF_KIND_PACMAN, PACMEN_TOTAL_SPEED / MAX (n_pacmen, 2));
}

static void
choose_lattice (Layout *self, FfOffset size)
{
  const gboolean is_small = MIN (size.x, size.y) < 260;
  const int pitch = 6 * pick_between (self, 5, is_small ? 5 : 7);

  self->lattice.pitch = pitch;
  self->lattice.corner = (FfOffset){ (size.x - 2 * MARGIN) / pitch * pitch / 2,
                                     (size.y - 2 * MARGIN) / pitch * pitch / 2 };
  self->lattice.is_mirrored = pick_between (self, 0, 2) > 0;
}

GArray *
ff_arena_layout_generate (FfOffset size, guint32 number)
{
  g_return_val_if_fail (MIN (size.x, size.y) >= FF_LAYOUT_MIN_SIDE, NULL);

  Layout self = { .random = ff_random_start (number, 0),
                  .items = g_array_new (FALSE, FALSE, sizeof (FfLayoutItem)) };
  FfLoopShape shape;

  choose_lattice (&self, size);
  shape.length = pick_between (&self, MIN_LENGTH, MAX_LENGTH);
  shape.n_turns = 2 * pick_between (&self, 6, 10);
  shape.n_crossings = pick_between (&self, 0, 4);
  self.loop = ff_lattice_generate_loop (&self.lattice, &shape, &self.random);
  add_loop (&self);
  add_prizes (&self);
  add_corner_posts (&self);

  /* The largest go first, while there is room for them. */
  for (int i = BLOCKS; i >= PILLARS; i--)
    add_boxes (&self, &BOX_STYLES[i], pick_between (&self, i == WALLS, 4));
  add_figures (&self);

  g_array_unref (self.loop);
  return self.items;
}
