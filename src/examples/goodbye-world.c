/* The smallest libadwaita application: one window, which says "Goodbye World".
 *
 * Its start-up is the toolkit's alone, which makes it the baseline for Fivefold's. Keep it bare.
 */
#include <adwaita.h>

#define FAREWELL "Goodbye World"

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *label = gtk_label_new (FAREWELL);

  gtk_widget_add_css_class (label, "title-1");
  gtk_widget_set_vexpand (label, TRUE);

  /* A parent owns its children and the application its windows, so nothing here is freed. */
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), label);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);

  gtk_window_set_title (GTK_WINDOW (window), FAREWELL);
  gtk_window_set_default_size (GTK_WINDOW (window), 480, 320);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);

  /* This turns the main loop until the last window closes, and then returns 0. */
  return g_application_run (G_APPLICATION (application), argc, argv);
}
