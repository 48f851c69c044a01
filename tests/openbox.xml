<!-- No bindings. With one, a click would go through the window manager, and might come late. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
</openbox_config>
