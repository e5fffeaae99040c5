package magicboard.game;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import magicboard.game.play.Joining;
import magicboard.game.play.Seating;
import magicboard.game.play.Series;
import magicboard.puzzle.SolutionTable;
import magicboard.testing.TestGame;

/** Does random things in a room, sensible or not, seeded by its code. */
final class RandomCommands {
    private final TestGame room;
    private final Random random;
    private int steps;

    RandomCommands(TestGame room) {
        this.room = room;
        random = new Random(room.game().opened().code().hashCode());
        if (room.game().settings().kind() == Settings.Kind.LESSON && random.nextBoolean()) {
            carryAClassOver();
        }
    }

    private void carryAClassOver() {
        TestGame previous = new TestGame("{}");
        previous.enrol("Pupil 1", "Pupil 2");
        Stream.of("Pupil 2", "Pupil 3", "Pupil 4")
                .forEach(name -> Joining.byName(previous.turn(), new Name(name), room.freshToken()));
        previous.host("release", "'player':'p4'");
        Series.carryOver(room.turn(), previous.game(), true);
    }

    void nextOrRefused() {
        try {
            next();
        } catch (Refusal expected) {
            // Much of what is tried makes no sense at the time.
        }
    }

    void next() {
        List<Seat> seats = List.copyOf(room.game().seats().all());
        int choice = random.nextInt(100);
        steps++;
        if (seats.isEmpty() || choice < 7) {
            room.join(name());
        } else if (choice < 14) {
            room.pass(random.nextInt(40));
        } else if (choice < 34) {
            asHost();
        } else if (choice < 42) {
            changeSeat(seats.get(random.nextInt(seats.size())));
        } else {
            asPlayer(seats.get(random.nextInt(seats.size())));
        }
    }

    private String name() {
        return "Pupil " + random.nextInt(8);
    }

    private int round() {
        return room.game().rounds().size() + random.nextInt(2);
    }

    private void asPlayer(Seat seat) {
        if (seat.tokenHash() == null) {
            room.connect(Joining.byPass(room.turn(), seat, room.freshToken()));
            return;
        }
        if (seat.status() == Seat.Status.EXPECTED && !room.game().settings().selfPaced()) {
            Seating.connect(room.turn(), seat);
            room.connect(seat);
            return;
        }
        Attempt attempt = room.game().currentAttempt(seat);
        Action action = TestGame.action("ABCABCurhhg".charAt(random.nextInt(11)));
        int seq = attempt == null ? 1 : attempt.seq() + 1;
        switch (random.nextInt(8)) {
            case 0 -> room.next(seat);
            case 1 -> room.act(seat, round(), seq + random.nextInt(2), action);
            case 2, 3 -> room.act(seat, room.game().roundNumber(seat), seq, action);
            default ->
                room.play(
                        seat,
                        attempt == null || attempt.atGoal()
                                ? "h"
                                : SolutionTable.solve(
                                                attempt.board(), attempt.deal().goal())
                                        .substring(0, 1));
        }
    }

    private void asHost() {
        boolean late = steps > 180;
        switch (random.nextInt(20)) {
            case 0 -> room.host("pause");
            case 1 -> room.host("endRound", "'round':" + round());
            case 2 -> room.host("voidRound", "'round':" + round());
            case 3 -> room.host("addTime", "'round':" + round(), "'seconds':" + (late ? 3_600 : 15));
            case 4 -> room.host("addRound", "'round':" + (5 + random.nextInt(3)), "'par':3");
            case 5 -> room.host("lock", "'on':" + late);
            case 6 -> room.host("nicknames", "'on':" + random.nextBoolean());
            case 7 -> room.host("drawTeams", "'teams':" + random.nextInt(3));
            case 8 -> room.host("freeze");
            case 9 ->
                room.host(random.nextBoolean() ? "reveal" : "skipTo", "'place':" + (1 + random.nextInt(4)), "'top':2");
            case 10 -> room.enrol(name(), name() + ",Red", name());
            case 11 -> room.outage(random.nextInt(60));
            case 12 -> room.host(late ? "finish" : "resume");
            case 13 -> playAgainIf(late);
            case 14, 15, 16 -> room.host("resume");
            default -> room.startRound();
        }
    }

    private void playAgainIf(boolean late) {
        if (late) {
            Series.conclude(room.turn());
            Series.pointTo(room.turn(), "99999999");
        }
    }

    private void changeSeat(Seat seat) {
        switch (random.nextInt(10)) {
            case 0 -> room.host("remove", seat);
            case 1 -> room.host("release", seat);
            case 2 -> room.host("rename", seat, "'name':'" + name() + "'");
            case 3 -> room.host("extraTime", seat, "'seconds':20");
            case 4 -> room.host("setTeam", seat, "'team':'red'");
            case 5 -> room.disconnect(seat);
            case 6 -> room.connect(Joining.byPick(room.turn(), seat.id(), room.freshToken()));
            case 7 -> Seating.leave(room.turn(), seat);
            default -> room.host("admit", seat);
        }
    }
}
