package magicboard.game.play;

import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import magicboard.game.Name;
import magicboard.game.Settings;

/** Generated names, from words that are safe in any classroom. */
final class Nicknames {
    private record Words(List<String> qualities, List<String> animals, String pattern) {
        Words(String qualities, String animals, String pattern) {
            this(split(qualities), split(animals), pattern);
        }

        private static List<String> split(String text) {
            return text.replace(' ', '\n').lines().toList();
        }
    }

    private static final Words ENGLISH = new Words("""
            Able Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Eager Fair Gentle
            Golden Grand Happy Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble Patient Polite
            Quick Quiet Silver Steady Sunny Swift Wise Witty""", """
            Alpaca Badger Bison Cheetah Condor Crane Dolphin Eagle Falcon Finch Fox Gazelle Gecko Heron Ibis Jaguar
            Koala Lark Lemur Lion Llama Lynx Marten Moose Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Rabbit
            Raven Robin Seal Swan Tiger Toucan Zebra""", "%s %s %s");
    // Not a translation: alpacas, foxes and ravens are no compliment in Chinese.
    private static final Words CHINESE = new Words("""
            勇敢 聪明 快乐 安静 灵巧 好奇 友善 认真 开朗 机智 沉着 热心 敏捷 幸运 坚强 细心 活泼 从容 自信 勤奋
            耐心 真诚 乐观 专注 温和 大方 果断 矫健 闪亮 爽朗""", """
            熊猫 海豚 企鹅 松鼠 老虎 狮子 猎豹 雪豹 斑马 羚羊 骏马 小鹿 白鹭 天鹅 海鸥 燕子 云雀 喜鹊 雄鹰 白鸽
            水獭 海豹 蓝鲸 考拉 袋鼠 刺猬 蜜蜂 蜻蜓 海星 骆驼""", "%s的%s%s");
    // Without those that make a class giggle, or that are unlucky or rude in Chinese.
    private static final List<Integer> NUMBERS = IntStream.range(10, 60)
            .boxed()
            .filter(number -> !Set.of(13, 14, 38, 44).contains(number))
            .toList();

    private Nicknames() {}

    static Name draw(Settings.Language language, RandomGenerator random) {
        Words words = switch (language) {
            case EN -> ENGLISH;
            case ZH -> CHINESE;
        };
        return new Name(words.pattern()
                .formatted(pick(words.qualities(), random), pick(words.animals(), random), pick(NUMBERS, random)));
    }

    private static <T> T pick(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
