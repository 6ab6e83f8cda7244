/** Running an audit in this process. */
@NullMarked
package dev.plumbline.cli.audit;

import org.jspecify.annotations.NullMarked;
