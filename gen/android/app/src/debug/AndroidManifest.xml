<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- For the web view's inspector. A release build has no network. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
