package dev.plumbline.export.ci;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.plumbline.core.base.PlainText;
import dev.plumbline.core.checks.Catalogue;
import dev.plumbline.core.report.Report;
import dev.plumbline.export.Export;
import dev.plumbline.export.Format;
import dev.plumbline.export.diff.Finding;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** JUnit XML, with a test for each check: failed if the gate would fail it, skipped if it did not run. */
@AutoService(Format.class)
public final class JunitFormat implements Format {
    private static final int ADDRESSES_LISTED = 200;

    @Override
    public String name() {
        return "junit";
    }

    @Override
    public String mediaType() {
        return "application/xml";
    }

    @Override
    public String extension() {
        return "xml";
    }

    @Override
    public void write(Export export, OutputStream out) throws IOException {
        Report report = export.report();
        Map<String, List<Finding>> failures =
                export.gate().failures(report, export.comparison()).stream().collect(groupingBy(Finding::id));
        Map<String, String> skipped = new HashMap<>();
        report.notChecked().forEach(one -> skipped.put(one.id(), one.reason()));
        report.ignoredChecks().forEach(id -> skipped.put(id, "The check was ignored."));
        skipped.keySet().removeAll(failures.keySet());
        List<Catalogue.Listing> checks = Catalogue.list();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            element(
                    xml,
                    "testsuite",
                    "name",
                    "Plumbline: " + report.startUrl(),
                    "tests",
                    checks.size(),
                    "failures",
                    failures.size(),
                    "errors",
                    0,
                    "skipped",
                    skipped.size());
            for (Catalogue.Listing check : checks)
                testCase(xml, check, failures.get(check.id()), skipped.get(check.id()));
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
        out.write('\n');
        out.flush();
    }

    private static void testCase(
            XMLStreamWriter xml, Catalogue.Listing check, @Nullable List<Finding> failures, @Nullable String whySkipped)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        element(xml, "testcase", "classname", "plumbline." + check.category(), "name", check.id());
        if (failures != null) {
            element(
                    xml,
                    "failure",
                    "type",
                    Finding.worst(failures),
                    "message",
                    check.title() + " (" + failures.size() + ")");
            xml.writeCharacters(failures.stream()
                    .limit(ADDRESSES_LISTED)
                    .map(one -> legal(one.url() + ": " + one.evidence()))
                    .collect(joining("\n", "", "\nFix: " + check.fix())));
            xml.writeEndElement();
        } else if (whySkipped != null) {
            element(xml, "skipped", "message", whySkipped);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void element(XMLStreamWriter xml, String name, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(name);
        for (int i = 0; i < attributes.length; i += 2)
            xml.writeAttribute(attributes[i].toString(), legal(attributes[i + 1].toString()));
    }

    private static String legal(String text) {
        return PlainText.oneLine(text).replaceAll("[\\x{FFFE}\\x{FFFF}\\p{Cs}]", "\uFFFD");
    }
}
