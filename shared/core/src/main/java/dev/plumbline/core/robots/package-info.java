/** robots.txt: parsing and matching as RFC 9309 says and, where they differ, as Google's parser does. */
@NullMarked
package dev.plumbline.core.robots;

import org.jspecify.annotations.NullMarked;
