/** The steps of an audit. Lambda and the command line run these same ones, over different adapters. */
@NullMarked
package dev.plumbline.core.pipeline;

import org.jspecify.annotations.NullMarked;
