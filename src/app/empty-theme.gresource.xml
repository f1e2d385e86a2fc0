<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtk/libgtk/theme/Default">
    <file alias="Default-dark.css">empty-theme.css</file>
    <file alias="Default-hc-dark.css">empty-theme.css</file>
    <file alias="Default-hc.css">empty-theme.css</file>
    <file alias="Default-light.css">empty-theme.css</file>
  </gresource>
</gresources>
