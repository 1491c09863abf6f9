<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-partface-project">
    <comment>partface project</comment>
    <sub-class-of type="application/json"/>
    <icon name="partface"/>
    <glob pattern="*.partface"/>
  </mime-type>
  <mime-type type="application/x-partface-gallery">
    <comment>partface gallery</comment>
    <icon name="partface"/>
    <glob pattern="*.pfgallery"/>
  </mime-type>
</mime-info>
