#include "games/pipes/levels/ff-level-set.h"

#include "base/io/ff-source.h"

/* Packed, because a file can hold two million small levels. */
struct _FfLevelSet
{
  GObject parent_instance;

  GByteArray *levels; /* each is its rows, its columns, and then its pieces */
  GArray *offsets;    /* of guint */
  GFile *file;
};

G_DEFINE_FINAL_TYPE (FfLevelSet, ff_level_set, G_TYPE_OBJECT)

static void
ff_level_set_finalize (GObject *object)
{
  FfLevelSet *self = FF_LEVEL_SET (object);

  g_byte_array_unref (self->levels);
  g_array_unref (self->offsets);
  g_clear_object (&self->file);

  G_OBJECT_CLASS (ff_level_set_parent_class)->finalize (object);
}

static void
ff_level_set_class_init (FfLevelSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ff_level_set_finalize;
}

static void
ff_level_set_init (FfLevelSet *self)
{
  self->levels = g_byte_array_new ();
  self->offsets = g_array_new (FALSE, FALSE, sizeof (guint));
}

FfLevelSet *
ff_level_set_new (void)
{
  return g_object_new (FF_TYPE_LEVEL_SET, NULL);
}

void
ff_level_set_add (FfLevelSet *self, const FfLevel *level)
{
  const guint8 size[] = { level->rows, level->columns };

  g_array_append_val (self->offsets, self->levels->len);
  g_byte_array_append (self->levels, size, sizeof size);
  g_byte_array_append (self->levels, level->pieces, level->rows * level->columns);
}

int
ff_level_set_count (FfLevelSet *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_SET (self), 0);

  return (int) self->offsets->len;
}

FfLevel
ff_level_set_get (FfLevelSet *self, int number)
{
  const guint8 *packed;
  FfLevel level;

  g_return_val_if_fail (number >= 1 && number <= ff_level_set_count (self), (FfLevel){ 0 });

  packed = self->levels->data + g_array_index (self->offsets, guint, number - 1);
  level = (FfLevel){ packed[0], packed[1] };
  memcpy (level.pieces, packed + 2, (gsize) level.rows * level.columns);
  return level;
}

gboolean
ff_level_set_has (FfLevelSet *self, int number, const FfLevel *level)
{
  FfLevel own;

  if (number < 1 || number > ff_level_set_count (self))
    return FALSE;

  own = ff_level_set_get (self, number);
  return ff_level_equal (&own, level);
}

GFile *
ff_level_set_get_file (FfLevelSet *self)
{
  g_return_val_if_fail (FF_IS_LEVEL_SET (self), NULL);

  return self->file;
}

void
ff_level_set_set_file (FfLevelSet *self, GFile *file)
{
  g_return_if_fail (FF_IS_LEVEL_SET (self));

  g_set_object (&self->file, file);
}

GBytes *
ff_level_set_write (FfLevelSet *self, GError **error)
{
  GString *text = g_string_new (NULL);

  for (int number = 1; number <= ff_level_set_count (self); number++)
    {
      FfLevel level = ff_level_set_get (self, number);

      ff_level_write (&level, text);
    }

  return ff_source_to_bytes (text, FF_LEVEL_SET_MAX_MIB, error);
}
