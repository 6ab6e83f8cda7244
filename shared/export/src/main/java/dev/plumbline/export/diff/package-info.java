/** The comparison of two audits of one site, and the gate that decides whether a build fails. */
@NullMarked
package dev.plumbline.export.diff;

import org.jspecify.annotations.NullMarked;
