/** The function that gates each crawl. */
@NullMarked
package dev.plumbline.functions.robots;

import org.jspecify.annotations.NullMarked;
