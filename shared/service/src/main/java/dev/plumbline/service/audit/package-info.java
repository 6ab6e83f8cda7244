/** Audits as the service sells them: ordered, paid for, found, shared and erased. */
@NullMarked
package dev.plumbline.service.audit;

import org.jspecify.annotations.NullMarked;
