/* The edits that can change routes divide the undo history into stages, each of which has at most
 * one plan. Stages are numbered in the order of the history. */

#include "games/pacman/ff-plan-history.h"

#include "games/pacman/ff-packed-plan.h"

/* What the plans may take in all, in memory and in each autosave. The most recently used is kept
 * whatever its size. */
#define MAX_BYTES ((gsize) 64 * 1024 * 1024)
#define MAX_WRITTEN_BYTES ((gsize) 1024 * 1024)

#define ENTRY_TYPE "(n" FF_PACKED_PLAN_TYPE ")"
#define VISIT_TYPE "(uu)"
#define WRITTEN_TYPE "(a" ENTRY_TYPE "a" VISIT_TYPE ")"

#define REMOVED G_MAXUINT

typedef struct
{
  int stage;
  GVariant *packed;
} Entry;

struct _FfPlanHistory
{
  int stage;       /* the present one */
  GArray *entries; /* most recently used first */

  /* Of FfVisit, while the present stage has no plan; or NULL. Copies share it, so it is replaced
   * and never changed. */
  GArray *visits;
};

static void
clear_entry (gpointer entry)
{
  g_variant_unref (((Entry *) entry)->packed);
}

static const Entry *
get_entry (const FfPlanHistory *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

FfPlanHistory *
ff_plan_history_new (void)
{
  FfPlanHistory *self = g_new0 (FfPlanHistory, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  return self;
}

FfPlanHistory *
ff_plan_history_copy (const FfPlanHistory *self)
{
  FfPlanHistory *copy = ff_plan_history_new ();

  copy->stage = self->stage;
  copy->visits = self->visits != NULL ? g_array_ref (self->visits) : NULL;
  g_array_append_vals (copy->entries, self->entries->data, self->entries->len);
  for (guint i = 0; i < copy->entries->len; i++)
    g_variant_ref (get_entry (copy, i)->packed);
  return copy;
}

void
ff_plan_history_free (FfPlanHistory *self)
{
  ff_plan_history_clear (self);
  g_array_unref (self->entries);
  g_free (self);
}

void
ff_plan_history_clear (FfPlanHistory *self)
{
  g_array_set_size (self->entries, 0);
  g_clear_pointer (&self->visits, g_array_unref);
}

void
ff_plan_history_clear_redo (FfPlanHistory *self)
{
  for (guint i = self->entries->len; i-- > 0;)
    if (get_entry (self, i)->stage > self->stage)
      g_array_remove_index (self->entries, i);
}

/* Plans */

/* Returns the packed plan of @stage, or NULL. */
static GVariant *
find_plan (const FfPlanHistory *self, int stage)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (get_entry (self, i)->stage == stage)
      return get_entry (self, i)->packed;

  return NULL;
}

static void
remove_plan (FfPlanHistory *self, int stage)
{
  for (guint i = self->entries->len; i-- > 0;)
    if (get_entry (self, i)->stage == stage)
      g_array_remove_index (self->entries, i);
}

/* Counts the entries, from the first, that are within the limits. */
static guint
count_within (const FfPlanHistory *self, gsize max_bytes)
{
  gsize n_bytes = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      n_bytes += g_variant_get_size (get_entry (self, i)->packed);
      if (i > 0 && (n_bytes > max_bytes || i == FF_PLAN_HISTORY_MAX_PLANS))
        return i;
    }

  return self->entries->len;
}

/* Takes @packed as the plan of the present stage. */
static void
take_plan (FfPlanHistory *self, GVariant *packed)
{
  const Entry entry = { self->stage, packed };

  remove_plan (self, self->stage);
  g_array_prepend_val (self->entries, entry);
  g_array_set_size (self->entries, count_within (self, MAX_BYTES));
  g_clear_pointer (&self->visits, g_array_unref);
}

void
ff_plan_history_set_plan (FfPlanHistory *self, const FfPlan *plan)
{
  take_plan (self, ff_plan_pack (plan));
}

FfPlan *
ff_plan_history_restore_plan (FfPlanHistory *self, FfScene *scene)
{
  GVariant *packed = find_plan (self, self->stage);
  FfPlan *plan = packed != NULL ? ff_plan_unpack (packed, scene) : NULL;

  if (plan == NULL)
    remove_plan (self, self->stage);
  return plan;
}

/* The order */

/* Returns the index that each of the @count items of @kind has after an addition or a removal. */
static guint *
map_indices (const FfEdit *edit, FfKind kind, guint count)
{
  const FfSlot *slot = (const FfSlot *) edit->slots->data, *end = slot + edit->slots->len;
  guint *indices = g_new (guint, count + 1);
  guint next = 0;

  while (slot < end && slot->kind < kind)
    slot++;

  for (guint i = 0; i < count; i++)
    {
      for (; edit->after != NULL && slot < end && slot->kind == kind && slot->index == next; slot++)
        next++;

      if (edit->after == NULL && slot < end && slot->kind == kind && slot->index == i)
        {
          indices[i] = REMOVED;
          slot++;
        }
      else
        indices[i] = next++;
    }

  return indices;
}

/* Returns those of @visits that are valid in @scene, with each fruit at most once. Only a damaged
 * file has others. */
static GArray *
copy_valid_visits (const GArray *visits, const FfScene *scene)
{
  const guint n_fruit = ff_scene_count (scene, FF_KIND_FRUIT);
  g_autofree gboolean *is_visited = g_new0 (gboolean, n_fruit + 1);
  GArray *valid = g_array_sized_new (FALSE, FALSE, sizeof (FfVisit), visits->len);

  for (guint i = 0; i < visits->len; i++)
    {
      const FfVisit visit = g_array_index (visits, FfVisit, i);

      if (visit.pacman < ff_scene_count (scene, FF_KIND_PACMAN) && visit.fruit < n_fruit &&
          !is_visited[visit.fruit])
        {
          is_visited[visit.fruit] = TRUE;
          g_array_append_val (valid, visit);
        }
    }

  return valid;
}

/* Returns @visits as they are after an addition to @scene or a removal from it. */
static GArray *
map_visits (const GArray *visits, const FfEdit *edit, const FfScene *scene)
{
  g_autofree guint *pacmen =
      map_indices (edit, FF_KIND_PACMAN, ff_scene_count (scene, FF_KIND_PACMAN));
  g_autofree guint *fruit =
      map_indices (edit, FF_KIND_FRUIT, ff_scene_count (scene, FF_KIND_FRUIT));
  GArray *mapped = copy_valid_visits (visits, scene);
  guint n_kept = 0;

  for (guint i = 0; i < mapped->len; i++)
    {
      const FfVisit old = g_array_index (mapped, FfVisit, i);

      if (pacmen[old.pacman] != REMOVED && fruit[old.fruit] != REMOVED)
        g_array_index (mapped, FfVisit, n_kept++) =
            (FfVisit){ pacmen[old.pacman], fruit[old.fruit] };
    }

  return g_array_set_size (mapped, n_kept);
}

void
ff_plan_history_follow_edit (FfPlanHistory *self,
                             const FfEdit *edit,
                             const FfScene *scene,
                             gboolean is_undo)
{
  GVariant *left = find_plan (self, self->stage), *reached;
  g_autoptr (GArray) visits = NULL;

  if (ff_edit_keeps_routes (edit, scene))
    return;

  self->stage += is_undo ? -1 : 1;
  reached = find_plan (self, self->stage);
  if (reached != NULL)
    {
      take_plan (self, g_variant_ref (reached));
      return;
    }

  visits = left != NULL ? ff_packed_plan_list_visits (left) : g_steal_pointer (&self->visits);
  self->visits = visits != NULL && ff_edit_get_growth (edit) != 0 ? map_visits (visits, edit, scene)
                                                                  : g_steal_pointer (&visits);
}

gboolean
ff_plan_history_has_earlier_visits (const FfPlanHistory *self)
{
  return self->visits != NULL && self->visits->len > 0;
}

GArray *
ff_plan_history_list_earlier_visits (const FfPlanHistory *self, const FfScene *scene)
{
  g_autoptr (GArray) visits = self->visits != NULL ? copy_valid_visits (self->visits, scene) : NULL;

  return visits != NULL && visits->len > 0 ? g_steal_pointer (&visits) : NULL;
}

/* Storing */

/* Converts to the byte order of files, or from it. */
static GVariant *
swap_little_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (value) : g_variant_byteswap (value);
}

char *
ff_plan_history_write (const FfPlanHistory *self)
{
  const guint n_entries = count_within (self, MAX_WRITTEN_BYTES);
  const guint n_visits = self->visits != NULL ? self->visits->len : 0;
  g_autoptr (GVariant) native = NULL, stored = NULL;
  GVariantBuilder entries;

  if (n_entries == 0 && n_visits == 0)
    return NULL;

  g_variant_builder_init (&entries, G_VARIANT_TYPE ("a" ENTRY_TYPE));
  for (guint i = 0; i < n_entries; i++)
    if (ABS (get_entry (self, i)->stage - self->stage) <= G_MAXINT16)
      g_variant_builder_add (&entries, "(n@" FF_PACKED_PLAN_TYPE ")",
                             get_entry (self, i)->stage - self->stage, get_entry (self, i)->packed);

  native = g_variant_ref_sink (
      g_variant_new ("(a" ENTRY_TYPE "@a" VISIT_TYPE ")", &entries,
                     g_variant_new_fixed_array (G_VARIANT_TYPE (VISIT_TYPE),
                                                n_visits > 0 ? self->visits->data : NULL, n_visits,
                                                sizeof (FfVisit))));
  stored = swap_little_endian (native);
  return g_base64_encode (g_variant_get_data (stored), g_variant_get_size (stored));
}

/* Returns NULL if @text is not a value of WRITTEN_TYPE. */
static GVariant *
decode (const char *text)
{
  gsize size;
  guchar *data = g_base64_decode (text, &size);
  g_autoptr (GVariant) stored = g_variant_ref_sink (
      g_variant_new_from_data (G_VARIANT_TYPE (WRITTEN_TYPE), data, size, FALSE, g_free, data));

  return g_variant_is_normal_form (stored) ? swap_little_endian (stored) : NULL;
}

void
ff_plan_history_read (FfPlanHistory *self, const char *text)
{
  g_autoptr (GVariant) stored = decode (text), entries = NULL, visits = NULL;
  const FfVisit *visit_data;
  gsize n_visits;

  if (stored == NULL)
    return;

  g_variant_get (stored, "(@a" ENTRY_TYPE "@a" VISIT_TYPE ")", &entries, &visits);
  for (gsize i = 0; i < g_variant_n_children (entries) && i < FF_PLAN_HISTORY_MAX_PLANS; i++)
    {
      Entry entry;
      gint16 offset;

      g_variant_get_child (entries, i, "(n@" FF_PACKED_PLAN_TYPE ")", &offset, &entry.packed);
      entry.stage = self->stage + offset;
      g_array_append_val (self->entries, entry);
    }

  visit_data = g_variant_get_fixed_array (visits, &n_visits, sizeof *visit_data);
  if (find_plan (self, self->stage) == NULL)
    self->visits = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *visit_data), visit_data,
                                        (guint) n_visits);
}
