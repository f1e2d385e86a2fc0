#include "engine/scores/ff-shown-deals.h"

static int
compare_fingerprints (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

FfShownDeals *
ff_shown_deals_new (void)
{
  return g_tree_new (compare_fingerprints);
}

void
ff_shown_deals_free (FfShownDeals *self)
{
  g_tree_unref (self);
}

guint
ff_shown_deals_add (FfShownDeals *self, int fingerprint)
{
  if (ff_shown_deals_contain (self, fingerprint))
    return 0;

  g_tree_insert (self, GINT_TO_POINTER (fingerprint), NULL);
  return 1;
}

gboolean
ff_shown_deals_contain (FfShownDeals *self, int fingerprint)
{
  return g_tree_lookup_node (self, GINT_TO_POINTER (fingerprint)) != NULL;
}

gboolean
ff_shown_deals_is_empty (FfShownDeals *self)
{
  return g_tree_nnodes (self) == 0;
}

void
ff_shown_deals_read (FfShownDeals *self, FfSaveReader *reader)
{
  while (ff_save_reader_try_row (reader, "shown"))
    ff_shown_deals_add (self, (int) ff_save_reader_read_number (reader, 1, FF_MAX_FINGERPRINT));
}

void
ff_shown_deals_write (FfShownDeals *self, GString *csv)
{
  for (GTreeNode *node = g_tree_node_first (self); node != NULL; node = g_tree_node_next (node))
    {
      ff_csv_add_text (csv, "shown");
      ff_csv_add_count (csv, GPOINTER_TO_INT (g_tree_node_key (node)));
      ff_csv_end_row (csv);
    }
}
