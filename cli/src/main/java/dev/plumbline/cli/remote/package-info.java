/** The commands' use of a deployment's API. */
@NullMarked
package dev.plumbline.cli.remote;

import org.jspecify.annotations.NullMarked;
