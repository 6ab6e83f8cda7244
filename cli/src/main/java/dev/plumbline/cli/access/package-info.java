/** The commands about robots.txt and AI crawlers. */
@NullMarked
package dev.plumbline.cli.access;

import org.jspecify.annotations.NullMarked;
