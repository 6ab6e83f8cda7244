/** What an audit is: its settings, its limits and its state. */
@NullMarked
package dev.plumbline.core.audit;

import org.jspecify.annotations.NullMarked;
