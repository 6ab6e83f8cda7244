/** The AI access check on its own: free for one site, and paid for a list. */
@NullMarked
package dev.plumbline.service.access;

import org.jspecify.annotations.NullMarked;
