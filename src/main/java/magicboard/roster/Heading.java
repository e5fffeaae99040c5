package magicboard.roster;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a column's heading says that it holds. */
enum Heading {
    NAME("(student|pupil|player|learner|child|participant)?s?(full)?names?|nameof(the)?(student|pupil)s?"
            + "|(last|sur)(name)?first(name)?|first(name)?(and)?last(name)?|(学生|學生|学员|中文)?姓名(name)?|name姓名"),
    /** Serves as the name if no column says so more clearly. */
    PERSON("(student|pupil|player|learner|participant|member)s?|child|(nick|display|preferred)name|学生|學生|学员|昵称"),
    GIVEN("(student|pupil|legal)?s?(first|given|fore)(names?)?|fname|名|名字"),
    FAMILY("(student|pupil|legal)?s?(last|family|sur)(names?)?|lname|姓|姓氏"),
    TEAM("teams?(name|no|number)?|队|隊|队伍|队名|团队|战队|小队"),
    /** Serves as the team if no column says so more clearly. */
    GROUP("(group|house|table)s?(name|no|number)?|组|組|小组|小組|组别|組別|分组|组名|组号"),
    /** Of no use, but a sign that the line is a header. */
    OTHER("(student|pupil|user)?(id|number)|email(address)?|gender|dob|dateofbirth|序号|学号|编号|性别|班级");

    private static final int LONGEST = 60;
    private static final Pattern NOISE = Pattern.compile("\\(.*\\)|[^\\p{L}\\p{N}]");

    private final Pattern words;

    Heading(String words) {
        this.words = Pattern.compile(words);
    }

    /** Case, width, spaces, punctuation and a remark in brackets make no difference. */
    static Optional<Heading> of(String cell) {
        if (cell.isEmpty() || cell.length() > LONGEST) {
            return Optional.empty();
        }
        String plain = Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String word = NOISE.matcher(plain).replaceAll("");
        return Arrays.stream(values())
                .filter(heading -> heading.words.matcher(word).matches())
                .findFirst();
    }
}
