package dev.plumbline.service.config;

import java.util.Collections;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import javax.naming.Context;
import javax.naming.NamingException;
import javax.naming.directory.Attribute;
import javax.naming.directory.DirContext;
import javax.naming.directory.InitialDirContext;

/** Looks up DNS TXT records. A look-up that fails has none. */
public interface TxtRecords {
    /** Asks the machine's own resolvers. */
    TxtRecords SYSTEM = from("dns:");

    List<String> of(String name);

    /**
     * Asks one name server.
     *
     * @param server a JNDI address, such as {@code dns://127.0.0.1:5353}
     */
    @SuppressWarnings({"JdkObsolete", "BanJNDI"}) // DNS attributes are strings: nothing is deserialised.
    static TxtRecords from(String server) {
        Map<String, String> settings = Map.of(
                Context.INITIAL_CONTEXT_FACTORY,
                "com.sun.jndi.dns.DnsContextFactory",
                Context.PROVIDER_URL,
                server,
                "com.sun.jndi.dns.timeout.retries",
                "2");
        return name -> {
            try {
                DirContext dns = new InitialDirContext(new Hashtable<>(settings));
                try {
                    Attribute records =
                            dns.getAttributes(name, new String[] {"TXT"}).get("TXT");
                    if (records == null) return List.of();
                    return Collections.list(records.getAll()).stream()
                            .map(Object::toString)
                            .toList();
                } finally {
                    dns.close();
                }
            } catch (NamingException noAnswer) {
                return List.of();
            }
        };
    }
}
