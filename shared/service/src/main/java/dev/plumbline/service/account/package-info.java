/** Accounts and the ways of proving that one holds one: e-mail links, sessions and API keys. */
@NullMarked
package dev.plumbline.service.account;

import org.jspecify.annotations.NullMarked;
