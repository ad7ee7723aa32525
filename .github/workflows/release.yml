# A tag such as v0.1.0 builds every installer into a draft release, and publishes the browser edition.
# docs/install.md lists the secrets.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, since a build runs only on its own glibc or a newer one.
          - os: ubuntu-22.04
            args: --bundles deb,rpm,appimage
          - os: macos-latest
            args: --target universal-apple-darwin
          - os: windows-latest
            args: --bundles nsis
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y patchelf xdg-utils
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: node scripts/package.mjs ${{ matrix.args }}
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/appimage/*.AppImage
            target/release/bundle/nsis/*.exe
            target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Unpack the keystore, if there is one
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/release.jks"
            echo "ANDROID_KEYSTORE=$RUNNER_TEMP/release.jks" >> "$GITHUB_ENV"
          fi
      - run: NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run android -- --build-only
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
      - uses: actions/upload-artifact@v6
        with:
          name: installers-android
          if-no-files-found: error
          path: |
            gen/android/app/build/outputs/apk/universal/release/*.apk
            gen/android/app/build/outputs/bundle/universalRelease/*.aab

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: brew install xcodegen
      - name: Build, signed for the App Store if there is a key
        env:
          KEY: ${{ secrets.APPLE_API_KEY_BASE64 }}
          KEY_ID: ${{ secrets.APPLE_API_KEY }}
          ISSUER: ${{ secrets.APPLE_API_ISSUER }}
          TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
        # Tauri takes even an empty variable as a wish to sign, so these are set only when there is a key.
        run: |
          if [ -n "$KEY" ]; then
            export APPLE_API_KEY="$KEY_ID" APPLE_API_ISSUER="$ISSUER" APPLE_DEVELOPMENT_TEAM="$TEAM"
            export APPLE_API_KEY_PATH="$RUNNER_TEMP/AuthKey_$KEY_ID.p8"
            base64 --decode <<< "$KEY" > "$APPLE_API_KEY_PATH"
            node scripts/ios.mjs --build-only -- --export-method app-store-connect
          else
            node scripts/ios.mjs --build-only -- --no-sign
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: installers-ios
          if-no-files-found: error
          path: gen/apple/build/arm64/*.ipa

  web:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: npm ci && npm run build:web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: [desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          path: installers
      - run: find installers -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
