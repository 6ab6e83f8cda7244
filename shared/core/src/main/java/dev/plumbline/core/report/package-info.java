/** The report: the result of an audit, and the form of its JSON. */
@NullMarked
package dev.plumbline.core.report;

import org.jspecify.annotations.NullMarked;
