package magicboard.roster;

import static java.util.Objects.requireNonNullElse;
import static magicboard.roster.RosterReason.ROSTER_BAD_XLSX;
import static magicboard.roster.RosterReason.ROSTER_XLSX_TOO_LARGE;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * Measures a workbook before it is read. The reader has no limits of its own: it fills a row up to any column that a
 * cell names, and its list of shared strings up to any index, so a tiny file could take the whole heap.
 */
final class WorkbookLimits {
    private static final int MAX_MIB = 16;
    private static final int MAX_SHEETS = 100;
    static final int MAX_CELLS = 500_000;
    private static final int MAX_NUMBER_LENGTH = 100;
    private static final int MAX_COLUMNS = 16_384;
    private static final int MAX_ELEMENT_BYTES = 1 << 20;
    private static final int MAX_DEPTH = 100;
    // The reader makes each row as wide as the widest, and for each cell searches the array formulas or copies one.
    private static final long MAX_WORK = 100_000_000;

    private long sheets;
    private long strings;
    private long cells;
    private long column;
    private long lastColumn;
    private long rows;
    private long arrayFormulas;
    private long longestFormula;
    private String cellType = "";

    /** Stops the parser from gathering one huge text, which takes many times its size in memory. */
    private static final class ElementMeter extends ProxyInputStream {
        private long bytes;

        ElementMeter(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int read) {
            bytes += read;
            refuseIf(bytes > MAX_ELEMENT_BYTES);
        }
    }

    private WorkbookLimits() {}

    static void check(byte[] bytes) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            // The sizes that a zip file states can lie, so the bytes are counted.
            long left = (long) MAX_MIB << 20;
            for (ZipArchiveEntry part : parts) {
                try (InputStream in = zip.getInputStream(part)) {
                    left -= ByteStreams.limit(in, left + 1).transferTo(OutputStream.nullOutputStream());
                }
                refuseIf(left < 0);
            }
            WorkbookLimits limits = new WorkbookLimits();
            for (ZipArchiveEntry part : parts) {
                try (InputStream in = zip.getInputStream(part)) {
                    limits.measure(new ElementMeter(in));
                }
            }
        }
    }

    static void refuseIf(boolean tooLarge) {
        ROSTER_XLSX_TOO_LARGE.refuseIf(tooLarge, MAX_MIB);
    }

    private void measure(ElementMeter part) {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            cellType = "";
            XMLStreamReader xml = factory.createXMLStreamReader(part);
            int depth = 0;
            while (xml.hasNext()) {
                xml.next();
                if (xml.isStartElement()) {
                    refuseIf(++depth > MAX_DEPTH);
                    part.bytes = 0;
                    count(xml);
                }
                if (xml.isEndElement()) {
                    depth--;
                }
            }
        } catch (XMLStreamException notXml) {
            // A picture, say. If the reader needs this part, it stops at the same place.
        }
    }

    private void count(XMLStreamReader xml) {
        switch (xml.getLocalName()) {
            case "sheet" -> refuseIf(++sheets > MAX_SHEETS);
            case "si" -> refuseIf(++strings > MAX_CELLS);
            case "row" -> {
                rows++;
                column = -1;
            }
            case "c" -> countCell(xml);
            case "v" -> checkValue(text(xml));
            case "f" -> {
                arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
                longestFormula = Math.max(longestFormula, text(xml).length());
            }
            default -> {}
        }
        refuseIf(rows + cells > MAX_CELLS);
        refuseIf(rows * lastColumn + cells * (arrayFormulas + longestFormula) > MAX_WORK);
    }

    private void countCell(XMLStreamReader xml) {
        cells++;
        cellType = requireNonNullElse(xml.getAttributeValue(null, "t"), "n");
        String address = xml.getAttributeValue(null, "r");
        column = address == null ? column + 1 : new CellAddress(address).getColumn();
        lastColumn = Math.max(lastColumn, column);
        refuseIf(lastColumn > MAX_COLUMNS);
    }

    private void checkValue(String value) {
        ROSTER_BAD_XLSX.refuseIf(cellType.equals("n") && value.length() > MAX_NUMBER_LENGTH);
        ROSTER_BAD_XLSX.refuseIf(cellType.equals("s") && !value.isEmpty() && Integer.parseInt(value) > MAX_CELLS);
    }

    private static String text(XMLStreamReader xml) {
        try {
            return xml.getElementText();
        } catch (XMLStreamException e) {
            throw ROSTER_BAD_XLSX.refusal();
        }
    }
}
