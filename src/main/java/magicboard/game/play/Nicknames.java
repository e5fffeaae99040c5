package magicboard.game.play;

import java.util.List;
import java.util.random.RandomGenerator;
import magicboard.game.Name;

/** Generated names, from words that are safe in any classroom. */
final class Nicknames {
    private static final List<String> QUALITIES = words("""
            Able Agile Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Eager Fair Gentle
            Golden Grand Happy Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble Patient Polite
            Quick Quiet Silver Steady Sunny Swift Wise Witty""");
    private static final List<String> ANIMALS = words("""
            Alpaca Badger Bison Cheetah Condor Crane Dolphin Eagle Falcon Finch Fox Gazelle Gecko Heron Ibis Jaguar
            Koala Lark Lemur Lion Llama Lynx Marten Moose Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Rabbit
            Raven Robin Seal Swan Tiger Toucan Zebra""");

    private Nicknames() {}

    private static List<String> words(String text) {
        return text.replace(' ', '\n').lines().toList();
    }

    // The numbers stop short of those that make a class giggle.
    static Name draw(RandomGenerator random) {
        return new Name(pick(QUALITIES, random) + " " + pick(ANIMALS, random) + " " + random.nextInt(10, 60));
    }

    private static String pick(List<String> words, RandomGenerator random) {
        return words.get(random.nextInt(words.size()));
    }
}
