package dev.plumbline.core.fetch;

import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import org.apache.hc.core5.ssl.SSLContexts;
import org.jspecify.annotations.Nullable;

/** Shakes hands, and names what is wrong with a certificate. */
final class TlsConnector {
    private static final String AUTHORITY_INFORMATION_ACCESS = "1.3.6.1.5.5.7.1.1";
    private static final ThreadLocal<X509Certificate[]> PRESENTED = new ThreadLocal<>();

    private final @Nullable KeyStore trusted;
    private @Nullable SSLContext context;

    static final class Rejected extends SSLException {
        private static final long serialVersionUID = 1L;
        final Failure.Kind kind;

        Rejected(Failure.Kind kind, String sentence) {
            super(sentence);
            this.kind = kind;
        }
    }

    /** Null trusts the JDK's authorities. */
    TlsConnector(@Nullable KeyStore trusted) {
        this.trusted = trusted;
    }

    SSLSocket connect(Socket plain, String host) throws IOException {
        String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        SSLSocket socket = (SSLSocket) context().getSocketFactory().createSocket(plain, name, plain.getPort(), true);
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
        try {
            socket.startHandshake();
            return socket;
        } catch (SSLException e) {
            throw explain(host, e, PRESENTED.get());
        } finally {
            PRESENTED.remove();
        }
    }

    static Response.@Nullable Tls describe(@Nullable SSLSession session) throws IOException {
        if (session == null || !(session.getPeerCertificates()[0] instanceof X509Certificate leaf)) return null;
        return new Response.Tls(
                session.getProtocol(),
                leaf.getNotBefore().toInstant(),
                leaf.getNotAfter().toInstant());
    }

    /** Made on first use: loading the authorities would slow every audit of a plain http target. */
    private synchronized SSLContext context() throws SSLException {
        try {
            if (context == null) {
                context = SSLContexts.custom()
                        .loadTrustMaterial(trusted, (chain, _) -> {
                            PRESENTED.set(chain);
                            return false; // The standard verification decides.
                        })
                        .build();
            }
            return context;
        } catch (GeneralSecurityException e) {
            throw new SSLException(e);
        }
    }

    private static IOException explain(String host, SSLException e, X509Certificate @Nullable [] chain) {
        String detail = String.valueOf(e.getMessage());
        if (chain != null && e.getCause() instanceof CertificateException) return badCertificate(host, detail, chain);
        if (detail.contains("protocol_version") || detail.contains("protocol version")) {
            return new Rejected(
                    Failure.Kind.TLS_OBSOLETE,
                    host + " offers only TLS versions older than 1.2, which browsers refuse.");
        }
        if (e.getCause() instanceof IOException lost) return lost;
        return new Rejected(
                Failure.Kind.TLS_OTHER, "No secure connection to " + host + " could be made (" + detail + ").");
    }

    private static Rejected badCertificate(String host, String detail, X509Certificate[] chain) {
        X509Certificate leaf = chain[0];
        String subject = "The certificate of " + host;
        try {
            leaf.checkValidity();
        } catch (CertificateException outOfDate) {
            return new Rejected(
                    Failure.Kind.TLS_EXPIRED,
                    subject + " has expired or is not valid yet: it runs from "
                            + leaf.getNotBefore().toInstant() + " to "
                            + leaf.getNotAfter().toInstant() + ".");
        }
        if (detail.contains("No subject alternative") || detail.contains("No name matching")) {
            return new Rejected(Failure.Kind.TLS_WRONG_NAME, subject + " was issued for another name.");
        }
        boolean selfSigned = leaf.getIssuerX500Principal().equals(leaf.getSubjectX500Principal());
        if (chain.length == 1 && !selfSigned && leaf.getExtensionValue(AUTHORITY_INFORMATION_ACCESS) != null) {
            return new Rejected(
                    Failure.Kind.TLS_INCOMPLETE_CHAIN,
                    subject
                            + " is sent without its intermediate certificate, which browsers may fetch but most crawlers do not.");
        }
        return new Rejected(
                Failure.Kind.TLS_UNTRUSTED,
                subject + (selfSigned ? " is self-signed." : " is not from a trusted authority."));
    }
}
