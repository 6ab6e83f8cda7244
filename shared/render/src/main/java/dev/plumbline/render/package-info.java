/** Chromium through Playwright, with every request handed to the crawler. */
@NullMarked
package dev.plumbline.render;

import org.jspecify.annotations.NullMarked;
