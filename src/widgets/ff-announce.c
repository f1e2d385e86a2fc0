#include "widgets/ff-announce.h"

void
ff_announce (gpointer widget, const char *text)
{
  g_debug ("Announcing: %s", text);
}
