<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#FFF0F0F0</color>
</resources>
