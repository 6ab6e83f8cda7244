/** Anchors, what they lead to, and the shape of the site that they make. */
@NullMarked
package dev.plumbline.core.checks.links;

import org.jspecify.annotations.NullMarked;
