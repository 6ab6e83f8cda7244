/** Chooses what to request next, a wave at a time. The choice depends on stored results alone, never on their timing. */
@NullMarked
package dev.plumbline.core.crawl;

import org.jspecify.annotations.NullMarked;
