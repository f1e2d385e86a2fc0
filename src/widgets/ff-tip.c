#include "widgets/ff-tip.h"

#include "widgets/ff-settings.h"

struct _FfTip
{
  AdwBin parent_instance;

  const char *game; /* NULL unless it is shown */
};

G_DEFINE_FINAL_TYPE (FfTip, ff_tip, ADW_TYPE_BIN)

void
ff_tip_offer (FfTip *self, const char *game, const char *text)
{
  g_autoptr (GSettings) settings = ff_settings_new (NULL);
  g_auto (GStrv) played = g_settings_get_strv (settings, "played-games");
  GtkWidget *label, *revealer;

  g_return_if_fail (FF_IS_TIP (self));

  if (g_strv_contains ((const char *const *) played, game))
    return;

  self->game = game;
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "natural-wrap-mode",
                        GTK_NATURAL_WRAP_NONE, "justify", GTK_JUSTIFY_CENTER, "halign",
                        GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (label, "tip");
  revealer = g_object_new (GTK_TYPE_REVEALER, "child", label, "reveal-child", TRUE, NULL);
  g_object_bind_property (revealer, "child-revealed", self, "visible", G_BINDING_DEFAULT);
  adw_bin_set_child (ADW_BIN (self), revealer);
}

void
ff_tip_dismiss (FfTip *self)
{
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GStrvBuilder) builder = NULL;
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;

  g_return_if_fail (FF_IS_TIP (self));

  if (self->game == NULL)
    return;

  settings = ff_settings_new (NULL);
  before = g_settings_get_strv (settings, "played-games");
  builder = g_strv_builder_new ();
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, g_steal_pointer (&self->game));
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, "played-games", (const char *const *) after);
  gtk_revealer_set_reveal_child (GTK_REVEALER (adw_bin_get_child (ADW_BIN (self))), FALSE);
}

static void
ff_tip_class_init (FfTipClass *klass)
{
}

static void
ff_tip_init (FfTip *self)
{
}
