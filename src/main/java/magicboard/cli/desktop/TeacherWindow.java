package magicboard.cli.desktop;

import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.desktop.AppReopenedListener;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.net.URI;
import java.util.ResourceBundle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import org.slf4j.LoggerFactory;

/** Shows that the server is running, opens the teacher's page, and stops the server. It never shows the key. */
public final class TeacherWindow {
    private static final String TITLE = "Magic Board";
    private static final int GAP = 12;

    private final ResourceBundle words = ResourceBundle.getBundle("magicboard.cli.desktop.words");
    private final JFrame frame = new JFrame(TITLE);
    private final String teacherLink;

    private TeacherWindow(String teacherLink) {
        this.teacherLink = teacherLink;
    }

    public static boolean hasScreen() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError unreachable) {
            return false;
        }
    }

    /** Returns once it has been read. */
    public static void showFailure(String message) {
        useSystemLook();
        JOptionPane.showMessageDialog(null, message.replace(". ", ".\n"), TITLE, JOptionPane.ERROR_MESSAGE);
    }

    /** Opens the window, and the teacher's page in front of it. */
    public static TeacherWindow open(String teacherLink) {
        TeacherWindow window = CompletableFuture.supplyAsync(
                        () -> {
                            useSystemLook();
                            return new TeacherWindow(teacherLink).laidOut();
                        },
                        SwingUtilities::invokeLater)
                .join();
        if (Desktop.isDesktopSupported()) {
            // macOS sends this event in place of starting a second process.
            Desktop.getDesktop().addAppEventListener((AppReopenedListener) event -> window.present());
        }
        window.present();
        return window;
    }

    private static void useSystemLook() {
        try {
            UIManager.setLookAndFeel(UIManager.getSystemLookAndFeelClassName());
        } catch (ReflectiveOperationException | UnsupportedLookAndFeelException e) {
            LoggerFactory.getLogger(TeacherWindow.class).debug("Keeping Java's own look", e);
        }
    }

    private TeacherWindow laidOut() {
        JLabel heading = new JLabel(words.getString("running"));
        heading.setFont(heading.getFont().deriveFont(Font.BOLD, 20f));
        JPanel buttons = new JPanel(new GridLayout(1, 0, GAP, 0));
        buttons.add(button("open", this::present));
        buttons.add(button("copy", this::copyLink));
        buttons.add(button("stop", this::askToStop));
        JPanel content = new JPanel(new BorderLayout(GAP, GAP));
        content.setBorder(BorderFactory.createEmptyBorder(2 * GAP, 2 * GAP, 2 * GAP, 2 * GAP));
        content.add(heading, BorderLayout.NORTH);
        content.add(new JLabel(words.getString("keepOpen")), BorderLayout.CENTER);
        content.add(buttons, BorderLayout.SOUTH);
        frame.setContentPane(content);
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                askToStop();
            }
        });
        frame.pack();
        frame.setLocationRelativeTo(null);
        return this;
    }

    private JButton button(String label, Runnable action) {
        JButton button = new JButton(words.getString(label));
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Brings the window back, and opens the teacher's page again. */
    public void present() {
        SwingUtilities.invokeLater(() -> {
            frame.setExtendedState(JFrame.NORMAL);
            frame.setVisible(true);
            ForkJoinPool.commonPool().execute(this::browse);
        });
    }

    private void browse() {
        try {
            URI link = OneTimeLink.to(teacherLink);
            if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
                Desktop.getDesktop().browse(link);
            } else {
                // Of Linux desktops, Java can browse only on those with GNOME's libraries.
                new ProcessBuilder("xdg-open", link.toString()).inheritIO().start();
            }
        } catch (IOException e) {
            SwingUtilities.invokeLater(() -> JOptionPane.showMessageDialog(
                    frame, words.getString("noBrowser"), TITLE, JOptionPane.WARNING_MESSAGE));
        }
    }

    private void copyLink() {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(teacherLink), null);
    }

    private void askToStop() {
        if (JOptionPane.showConfirmDialog(frame, words.getString("confirmStop"), TITLE, JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION) {
            System.exit(0);
        }
    }
}
