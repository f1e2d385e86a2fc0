#include "app/ff-global-keys.h"

#include "app/ff-pages.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

static const FfKey GAME_KEYS[] = {
  { "<Control>n", "win.new", N_ ("New Game") },
  { "<Control>z", "win.undo", N_ ("Undo") },
  { "<Control><Shift>z|<Control>y", "win.redo", N_ ("Redo") },
  { "<Control>o", "win.open", N_ ("Open a Game") },
  { "<Control>s", "win.save", N_ ("Save") },
  { "<Control><Shift>s", "win.save-as", N_ ("Save As") },
  { "<Control>e", "win.export", N_ ("Export") },
  { NULL },
};

static const FfKey GENERAL_KEYS[] = {
  { "F1", "win.help", N_ ("How to Play") },
  { "F10", NULL, N_ ("Main Menu") },
  /* A Hebrew layout has a comma elsewhere, so GTK does not fall back on the Latin one. */
  { "<Control>comma|<Control>hebrew_taw", "win.preferences", N_ ("Preferences") },
  { "<Control>question", "win.shortcuts", N_ ("Keyboard Shortcuts") },
  { "Escape", NULL, N_ ("Stop, Cancel or Close") },
  { "<Control>q|<Control>w", "app.quit", N_ ("Quit") },
  { NULL },
};

/* These are the notebook's own. */
static const FfKey TAB_KEYS[] = {
  { "<Control>Page_Down", NULL, N_ ("Next Game") },
  { "<Control>Page_Up", NULL, N_ ("Previous Game") },
  { NULL },
};

static void
add_page_keys (GtkWindow *window)
{
  g_autofree FfKey *keys = g_new0 (FfKey, FF_N_PAGES + 1);

  for (guint i = 0; i < FF_N_PAGES; i++)
    {
      g_autofree char *digit = g_strdup_printf ("<Alt>%u|<Alt>KP_%u", i + 1, i + 1);
      g_autofree char *action = g_strconcat ("app.show-game::", FF_PAGES[i].name, NULL);

      keys[i] = (FfKey){ g_intern_string (digit), g_intern_string (action), FF_PAGES[i].title };
    }

  ff_keys_add (window, N_ ("Changing Game"), FF_KEYS_APPLICATION, keys);
}

void
ff_global_keys_add (GtkWindow *window)
{
  ff_keys_add (window, N_ ("General"), FF_KEYS_APPLICATION, GENERAL_KEYS);
  ff_keys_add (window, N_ ("Changing Game"), FF_KEYS_APPLICATION, TAB_KEYS);
  add_page_keys (window);
  ff_keys_add (window, N_ ("Games and Files"), FF_KEYS_APPLICATION, GAME_KEYS);
}
