/** Work that is owed later, and survives a crash. */
@NullMarked
package dev.plumbline.service.agenda;

import org.jspecify.annotations.NullMarked;
