use tefball::input::{self, Setup};

use crate::support::{Folder, assert_has, case, every_way_of_saving, load, scenario};

/// `members` are on line 2 and `body` on line 5. The defender is added on line 6.
fn test_class(members: &str, body: &str, speed: &str) -> String {
    format!(
        "class T {{\n{members}\npublic static void main(String[] args) {{\nPlayingField f = new PlayingField(1, 9, 9);\n\
         {body}\nf.addDefender(0, 1, 1, {speed});\nf.playBall();\n}} }}"
    )
}

#[test]
fn the_cases_give_their_expected_text() {
    let cases = [
        ("Literals", "", "Literals"),
        ("Variables", "", "Variables"),
        ("TwoGames", " --game 1", "TwoGames.1"),
        ("TwoGames", " --game 2", "TwoGames.2"),
    ];
    for (name, options, expected) in cases {
        let folder = Folder::with(&[("T.java", &case(&format!("java/{name}.java")))]);
        assert_eq!(
            folder.run(&format!("--plain T.java{options}"), "").out,
            case(&format!("java/{expected}.expected"))
        );
    }
    let folder = Folder::with(&[
        ("Loop.java", &case("java/Loop.java")),
        ("Two.java", &case("java/TwoGames.java")),
    ]);
    folder
        .run("--plain Loop.java", "")
        .refused("Loop.java:6:7: `addDefender` depends on the loop at line 5");
    folder.run("--json Two.java", "").refused("sets up 2 plays");
    folder
        .run("--plain Two.java --game 3", "")
        .refused("no play 3");
}

#[test]
fn any_encoding_and_any_name_will_do() {
    let text = case("java/Variables.java").replace("style", "stylé");
    for bytes in every_way_of_saving(&text) {
        assert_eq!(scenario("pasted.txt", bytes), scenario("T.java", &text));
    }
}

#[test]
fn values_have_the_meaning_that_java_gives_them() {
    let values = [
        ("", "", "7 / 2", 3.0),
        ("", "", "-7 / 2 + 4 + -7 % 4 + 4", 2.0),
        ("", "", "7 / 2.0", 3.5),
        ("", "", "0.1f", f64::from(0.1_f32)),
        ("", "", "0.1f * 3 + 0.1", f64::from(0.1_f32 * 3.0) + 0.1),
        ("", "", "010 + 0x10 + 0b10 + 1_0L", 36.0),
        ("", "", "-(2147483647 + 2)", 2_147_483_647.0),
        ("", "", "(int) 2.9 + (byte) 257 + (1 << 34)", 7.0),
        ("", "", "(double) 1 / 4", 0.25),
        (
            "",
            "",
            "Math.max(1, 7) / 2 + Math.abs(-Math.PI)",
            3.0 + std::f64::consts::PI,
        ),
        ("", "double x = 7 / 2;", "x / 2", 1.5),
        ("", "var x = 7; x /= 2.0; x += 0.9;", "x", 3.0),
        ("", "int x = 1; int y = x++ + ++x;", "y * 10 + x", 43.0),
        (
            "",
            "char c = '\"'; var s = \"\"\"\n\\\"\"\" /* ( \"\"\"; int /* ) */ x = 2;",
            "x",
            2.0,
        ),
        ("", "int x, y; x = y = 2; x += x = 5;", "x", 7.0),
        ("", "int x = 1; { int y = 2; x = y; }", "x", 2.0),
        (
            "",
            "int x = 1; for (int i = 0; i < 3; i++) { System.out.println(f); }",
            "x",
            1.0,
        ),
        ("", "double x = args.length; x = 2;", "x", 2.0),
        (
            "",
            "try { int x = 1; } finally { f.checkIsValidGame(); }",
            "1",
            1.0,
        ),
        ("static int x = 1;", "int x = 2;", "x * 10 + T.x", 21.0),
        (
            "static int x = 4; static void bump() { x++; }",
            "bump(); T.bump();",
            "x",
            6.0,
        ),
        (
            "static final float A = 0.1f; interface C { double B = A * 2; }",
            "",
            "C.B",
            f64::from(0.2_f32),
        ),
        (
            "static int x = 1; static void never() { x = 2; }",
            "",
            "x",
            1.0,
        ),
        ("", "", "(short) 65537 + (char) -1", 65_536.0),
        ("", "", "2147483647L + 1", 2_147_483_648.0),
        ("", "long x = 2147483647;", "x + 1", 2_147_483_648.0),
        ("", "byte x = 3;", "x", 3.0),
        ("", "", "+2 + ~-4", 5.0),
        ("", "", "20 >> 2", 5.0),
        ("", "", "12 & 10", 8.0),
        ("", "", "12 | 10", 14.0),
        ("", "", "12 ^ 10", 6.0),
        ("", "", "5.5 - 2", 3.5),
        ("", "", "5.5 % 2", 1.5),
        ("", "", "Math.floor(2.7) * 10 + Math.ceil(2.2)", 23.0),
        ("", "", "Math.abs(2) * 10 + Math.min(7, 3)", 23.0),
        ("", "", "Math.min(2.5, 7) * 10 + Math.max(2.5, 7)", 32.0),
        (
            "",
            "double nan = 0.0 / 0;",
            "(int) Math.min(nan, 5) + (int) Math.max(nan, 5) + 1",
            1.0,
        ),
        ("", "", "Math.E", std::f64::consts::E),
        ("", "var x = 1.5; x++;", "x", 2.5),
        ("", "var x = (int) 2.5; x++;", "x", 3.0),
        ("", "int a = 1; var x = a; x++;", "x", 2.0),
        ("", "int x = 1; if (!false) x = 2; else x = 3;", "x", 2.0),
        (
            "",
            "int x = 1; if (f.checkIsValidGame() == false) x = 2;",
            "x",
            2.0,
        ),
        ("", "int x = 1; try { x = 2; } finally {}", "x", 2.0),
        ("", r#"String s = "\""; // \\u000a \u00e9"#, "1", 1.0),
        (
            "",
            "f.toString(); String.valueOf(1); new RuntimeException(); new AssertionError();",
            "1",
            1.0,
        ),
        ("static int x;", "", "x + 1", 1.0),
        (
            "final int x = 2;",
            "T a = new T(), b = new T();",
            "a.x",
            2.0,
        ),
        (
            "static int x; static void set() { x = 1; } static void set(int x) {}",
            "set();",
            "x",
            1.0,
        ),
        (
            "static int x = 1; static class A<V> { A() { x = 2; } }",
            "new A<String>();",
            "x",
            2.0,
        ),
        (
            "static int x = 1; static class A { static int x = 2; }",
            "",
            "x * 10 + A.x",
            12.0,
        ),
        (
            "static int x = 1; static class A implements Runnable { public void run() { T.x = 2; } }",
            "new A().run();",
            "x",
            2.0,
        ),
        (
            "enum K { A; static final double X = Math.sqrt(4); }",
            "",
            "K.X",
            2.0,
        ),
    ];
    for (members, body, speed, expected) in values {
        assert_eq!(
            scenario("T.java", test_class(members, body, speed)).players[0].speed,
            expected,
            "{members} {body} {speed}"
        );
    }
}

#[test]
fn what_cannot_be_known_is_refused_with_its_line() {
    let refusals = [
        (
            "",
            "int x = 1; while (x < 3) x++;",
            "x",
            "the loop at line 5",
        ),
        (
            "",
            "int x = 1; if (args.length > 0) x = 2;",
            "x",
            "the branch at line 5",
        ),
        (
            "",
            "int x = 1; switch (args.length) { case 1: x = 2; }",
            "x",
            "the branch at line 5",
        ),
        (
            "",
            "int x = 1; boolean b = args.length > 0 && x++ > 0;",
            "x",
            "the condition at line 5",
        ),
        (
            "",
            "int x = 1; assert x++ > 0;",
            "x",
            "the branch at line 5",
        ),
        (
            "",
            "int x = 1; out: { if (args == null) break out; x = 2; }",
            "x",
            "the branch at line 5",
        ),
        (
            "",
            "int x = 1; try { risky(); x = 2; } catch (Exception e) {}",
            "x",
            "the `try` and `catch` at line 5",
        ),
        ("", "", "args.length > 0 ? 1 : 2", "the branch at line 6"),
        (
            "",
            "if (args.length > 0) return;",
            "1",
            "the branch at line 5",
        ),
        (
            "",
            "if (args.length > 0) System.exit(1);",
            "1",
            "the call of `exit` at line 5",
        ),
        (
            "",
            "if (args.length > 0) throw new Error();",
            "1",
            "the `throw` at line 5",
        ),
        ("", "", "Math.random()", "the call of `random` at line 6"),
        ("", "", "Math.pow(2, 0.5)", "the call of `pow` at line 6"),
        ("", "double[] all = {1, 2};", "all[0]", "`all[0]` at line 6"),
        ("", "", "1 / 0", "`1 / 0` at line 6"),
        ("", "", "Other.SPEED", "`Other.SPEED` at line 6"),
        ("", "Helper.fill(f);", "1", "the call of `fill` at line 5"),
        (
            "",
            "f.addLineman(1);",
            "1",
            "the call of `addLineman` at line 5",
        ),
        ("", "PlayingField[] all = {f};", "1", "at line 5"),
        (
            "",
            "Runnable r = () -> f.addDefender(1, 1, 1, 1);",
            "1",
            "the lambda or inner class at line 5",
        ),
        (
            "",
            "f.playBall();",
            "1",
            "`addDefender` comes after `playBall`",
        ),
        (
            "",
            "// \\u000a f.addDefender(1, 1, 1, 1);",
            "1",
            "T.java:5:4: this Unicode escape",
        ),
        (
            "static void fill(PlayingField g) { g.addDefender(1, 1, 1, 1); }",
            "fill(f);",
            "1",
            "the parameter `g` at line 2",
        ),
        (
            "static int x; static void set(int to) { x = to; }",
            "set(2);",
            "x",
            "the parameter `to` at line 2",
        ),
        (
            "static int x = 1; static void set() { x = 2; }",
            "if (args == null) set();",
            "x",
            "the branch at line 5",
        ),
        (
            "static int x = 1; static void set() { x = 2; }",
            "Runnable r = T::set; x = 3; r.run();",
            "x",
            "the method reference",
        ),
        (
            "static int x = 1; static void up() { if (x++ < 3) up(); }",
            "up();",
            "x",
            "line 2",
        ),
        (
            "static int x; static void set(int a) { x = 1; } static void set(long a) { x = 2; }",
            "set(1);",
            "x",
            "the call of `set`",
        ),
        (
            "static class Math { static double sqrt(double x) { return 1; } }",
            "",
            "Math.sqrt(4)",
            "the call of `sqrt`",
        ),
        (
            "int x = 1;",
            "T a = new T(), b = new T(); b.x = 2;",
            "a.x",
            "which object is meant",
        ),
        (
            "",
            "",
            "0",
            "T.java:6:24: `addDefender`: speed: expected a finite number above zero",
        ),
        ("", "", "1, 1", "`addDefender` takes 4 arguments, found 5"),
        (
            "",
            "f.addDefender(1.0, 1, 1, 1);",
            "1",
            "index: expected an int, found a double",
        ),
        (
            "",
            "f.addDefender(-1, 1, 1, 1);",
            "1",
            "T.java:5:15: `addDefender`: index: expected a number that is not negative",
        ),
        (
            "",
            "if (true) {",
            "1",
            "T.java:1:9: invalid Java: this `{` is never closed",
        ),
        (
            "",
            "String s = \"a;",
            "1",
            "T.java:5:12: invalid Java: this `\"` is never closed",
        ),
        (
            "",
            "int x = 1",
            "1",
            "T.java:5:9: cannot read the Java at `1`",
        ),
        (
            "",
            "String s = \"a;\nString t = b\";",
            "1",
            "T.java:5:12: invalid Java: this `\"` is never closed",
        ),
        ("/* A comment. */", "", "1 % 0", "`1 % 0` at line 6"),
        ("", "", "Other.PI", "`Other.PI` at line 6"),
        ("", "", "Other.E", "`Other.E` at line 6"),
        ("", "int x;", "x + 1", "`x`, declared with no value"),
        (
            "",
            "var x = (byte) 100; x += 100;",
            "x",
            "the type of the `var`",
        ),
        (
            "",
            "byte a = 100; var x = a; x += 100;",
            "x",
            "the type of the `var`",
        ),
        (
            "",
            "java.util.List.of(f);",
            "1",
            "the call of `of` at line 5",
        ),
        (
            "",
            "Helper.play();",
            "1",
            "the numbering of the plays depends on the call of `play`",
        ),
        (
            "",
            "Helper.make().addDefender(1, 1, 1, 1);",
            "1",
            "the field of `addDefender` depends on the call of `make`",
        ),
        (
            "",
            "T.class.getMethod(\"m\");",
            "1",
            "`getMethod` may reach any method or field",
        ),
        (
            "static int x = 1;",
            "Runnable r = () -> x = 2; x = 3; r.run();",
            "x",
            "the lambda or inner class at line 5",
        ),
        (
            "static int x = 1; static void set() { x = 2; } static void maybe(Object a) { if (a == null) return; set(); }",
            "maybe(args);",
            "x",
            "the branch at line 2",
        ),
        (
            "static int x = 1; static class A { A() { x = 2; } } static class B extends A {}",
            "new B();",
            "x",
            "the call of `new B`",
        ),
        (
            "static int x = 1; static class A { public String toString() { x = 2; return \"\"; } }",
            "A a = new A(); x = 3; System.out.println(a);",
            "x",
            "the call of `new A`",
        ),
        (
            "static int x = 1; static class A implements Runnable { public void run() { T.x = 2; } }",
            "new Thread(new A()).start();",
            "x",
            "the call of `new A`",
        ),
        (
            "int x = 1;",
            "T a = new T(); T[] all = {a}; all[0].x = 2;",
            "a.x",
            "the assignment at line 5",
        ),
        (
            "static int x = 1; static { x = 2; }",
            "",
            "x",
            "`x = 2` is in an initializer block",
        ),
        (
            "static int x = 1; enum K { x }",
            "",
            "x",
            "`x` hides a field",
        ),
        (
            "static int x = 1; record P(int x) {}",
            "",
            "x",
            "`x` hides a field",
        ),
        (
            "static class A { int x = 1; } static class B extends A { int x = 2; }",
            "A a = new B();",
            "a.x",
            "`x` names several fields",
        ),
        (
            "static int x = 1; static class A { static int y = x; }",
            "x = 2;",
            "A.y",
            "`x` depends on when its class is first used",
        ),
        (
            "static int x = 1; static void up() { x++; } enum K { A; K() { up(); } }",
            "K k = K.A;",
            "x",
            "`up()` depends on when its class is first used",
        ),
        (
            "static class A { static T t = new T(); }",
            "",
            "1",
            "`new T()` depends on when its class is first used",
        ),
        (
            "static class A { static Object result = Other.field.playBall(); }",
            "",
            "1",
            "`Other.field.playBall()` depends on when its class is first used",
        ),
        (
            "static class A { static int a = B.b + 1; } static class B { static int b = A.a + 1; }",
            "",
            "A.a",
            "the static fields of two classes depend on each other",
        ),
    ];
    for (members, body, speed, cause) in refusals {
        let result = load("T.java", test_class(members, body, speed));
        assert_has(
            &result.expect_err(&format!("{members} {body} {speed}")),
            cause,
        );
    }
}

/// The width of each play, or 0 if it is refused.
fn widths(text: &str) -> Vec<usize> {
    let games = input::load("T.java".as_ref(), text.as_bytes())
        .unwrap()
        .games;
    games
        .iter()
        .map(|entry| {
            if let Ok(Setup::Play(scenario)) = &entry.setup {
                scenario.width
            } else {
                0
            }
        })
        .collect()
}

#[test]
fn plays_are_numbered_in_the_order_in_which_the_program_sets_them_up() {
    let methods = "static void a() { new PlayingField(1, 1, 1); } static void b() { new PlayingField(1, 2, 1); }";
    let with_main =
        |body| format!("class T {{ {methods} static void main(String[] args) {{ {body} }} }}");
    assert_eq!(widths(&with_main("b(); a(); b();")), [2, 1, 2]);
    assert_eq!(widths(&with_main("b();")), [2]);
    assert_eq!(widths(&with_main("a(); if (args == null) b();")), [1, 0]);
    assert_eq!(widths(&format!("class T {{ {methods} }}")), [1, 2]);
}

#[test]
fn a_field_counts_once_when_it_is_played_or_left_invalid() {
    let (a, b) = (
        "var a = new PlayingField(1, 1, 1);",
        "var b = new PlayingField(1, 2, 1);",
    );
    let passer = "a.addQuarterback(0, 0, 0, 0, 0, 0, 0, 1, 1);";
    let unreadable = "a.addDefender(0, 0, 0, Math.random());";
    let bodies = [
        (format!("{a} {b} a.playBall(); a.playBall();"), vec![1]),
        (
            format!("{a} {b} a.playBall(); if (args == null) a.playBall(); b.playBall();"),
            vec![1, 2],
        ),
        (format!("{a} if (args == null) a.playBall();"), vec![1]),
        (
            format!("{a} {b} a.checkIsValidGame(); b.playBall(); {passer} a.playBall();"),
            vec![2, 1],
        ),
        (
            format!("{a} {b} {unreadable} if (a.checkIsValidGame()) a.playBall(); b.playBall();"),
            vec![0, 2],
        ),
        (
            format!("{a} {b} {unreadable} a.checkIsValidGame(); b.playBall();"),
            vec![0, 0],
        ),
        (format!("{a} {b} {unreadable}"), vec![0, 2]),
        (format!("while (args == null) {{ {a} }} {b}"), vec![0, 0]),
    ];
    for (body, expected) in bodies {
        let text = format!("class T {{ static void main(String[] args) {{ {body} }} }}");
        assert_eq!(widths(&text), expected, "{body}");
    }
}

#[test]
fn reading_starts_where_java_or_junit_would() {
    let main = |width| {
        format!("public static void main(String[] args) {{ new PlayingField(1, {width}, 1); }}")
    };
    let (one, two, play) = (main(1), main(2), "{ new PlayingField(1, w, 1); }");
    let files = [
        (
            format!("class A {{ {one} }} public class T {{ {two} }}"),
            vec![2],
        ),
        (
            format!("class T {{ static class A {{ {one} }} {two} }}"),
            vec![2],
        ),
        (
            format!("class T {{ int w = 1 + 2; void a() {play} void b() {play} }}"),
            vec![3, 3],
        ),
        (
            format!("class T {{ int w = 3; void a() {{ b(); }} void b() {play} }}"),
            vec![3],
        ),
        (
            format!(
                "class T {{ static int w = 3; static class A {{ static void main() {{ new PlayingField(1, 1, 1); }} }} void a() {play} }}"
            ),
            vec![3],
        ),
    ];
    for (text, expected) in files {
        assert_eq!(widths(&text), expected, "{text}");
    }
    assert_has(
        &load("T.java", format!("class A {{ {one} }} class B {{ {two} }}")).unwrap_err(),
        "several `main` methods",
    );
}

#[test]
fn an_import_tells_a_class_of_the_jdk_from_one_that_may_play() {
    let imports = [
        ("static java.lang.Math.sqrt", "int w = (int) sqrt(9);", 3),
        ("java.util.Random", "int w = 3; new Random();", 3),
        ("java.util.*", "int w = 3; new Random();", 3),
        ("java.util.Random", "int w = 3; new Helper();", 0),
    ];
    for (import, body, width) in imports {
        let text = format!(
            "import {import}; class T {{ static void main(String[] args) {{ {body} new PlayingField(1, w, 1).playBall(); }} }}"
        );
        assert_eq!(widths(&text), [width], "{text}");
    }
}

#[test]
fn a_play_is_labelled_with_its_method_and_its_line() {
    let contents = input::load("T.java".as_ref(), test_class("", "", "1").as_bytes()).unwrap();
    assert_eq!(contents.games[0].label, "main(), line 4");
}

#[test]
fn running_is_offered_for_an_unknown_value_but_not_for_a_wrong_one() {
    for (speed, needs_running) in [("Math.random()", true), ("0", false)] {
        let contents =
            input::load("T.java".as_ref(), test_class("", "", speed).as_bytes()).unwrap();
        let error = contents.games[0].setup.as_ref().unwrap_err();
        assert_eq!(error.needs_running(), needs_running, "{error}");
    }
}

#[test]
fn code_may_reach_the_limits_of_nesting_and_length_but_not_pass_them() {
    let read = |members: &str, body: &str| load("T.java", test_class(members, body, "1")).map(drop);
    // The class is the first level.
    let nested = |levels: usize| {
        format!(
            "void m() {}{}",
            "{".repeat(levels - 1),
            "}".repeat(levels - 1)
        )
    };
    assert_eq!(read(&nested(200), ""), Ok(()));
    assert_has(&read(&nested(201), "").unwrap_err(), "limit of 200 levels");

    let statement = |length: usize| format!("int {};", "x".repeat(length - "int;".len()));
    assert_eq!(read("", &statement(20_000)), Ok(()));
    assert_has(
        &read("", &statement(20_001)).unwrap_err(),
        "limit of 20,000 characters",
    );

    // What merely follows other code is not nested in it.
    assert_eq!(read("", &"System.out.println(1 < 2);".repeat(201)), Ok(()));
    let casts = "(Comparable<String>) null, ".repeat(201);
    assert_eq!(read("", &format!("Object[] all = {{ {casts} }};")), Ok(()));
}

#[test]
fn a_field_is_followed_through_aliases_returns_and_objects() {
    let text = "class T {
        static PlayingField make() { PlayingField f = new PlayingField(2, 9, 9); f.addDefender(0, 1, 1, 1); return f; }
        final int pace = 2;
        void run() { PlayingField g = make(), h = g; h.addDefender(1, 1, 1, this.pace); }
        public static void main(String[] args) { try { new T().run(); } catch (Exception e) {} }
    }";
    assert_eq!(
        scenario("T.java", text)
            .players
            .iter()
            .map(|player| player.speed)
            .collect::<Vec<_>>(),
        [1.0, 2.0]
    );
}

#[test]
fn a_test_method_does_not_trust_what_a_set_up_method_may_change() {
    let text = "class T { static int w = 1; @Test static void a() { new PlayingField(1, w, 1); } @BeforeAll static void b() { w = 2; } }";
    assert_eq!(widths(text), [0]);
}

#[test]
fn a_play_that_an_exception_may_skip_has_no_sure_number_if_another_follows() {
    let play = |name: &str| {
        format!(
            "PlayingField {name} = new PlayingField(1, 9, 9); {name}.addQuarterback(0, 1, 1, 2, 2, 3, 3, 1, 1); {name}.playBall();"
        )
    };
    let (first, second) = (play("a"), play("b"));
    let read = |body: String| {
        let text = format!("class T {{ public static void main(String[] args) {{ {body} }} }}");
        crate::support::run("--game 1 -", text)
    };
    for risk in [
        "Integer.parseInt(\"x\");",
        "String s = args[0];",
        "int z = 0; z = 1 / z;",
        "new StringBuilder(-1);",
        "try { args[0].trim(); } catch (Error e) {}",
    ] {
        read(format!(
            "try {{ {risk} {first} }} catch (Exception e) {{}} {second}"
        ))
        .refused("--run");
        read(format!(
            "try {{ {risk} {first} }} catch (Exception e) {{ {second} }}"
        ))
        .refused("--run");
        read(format!(
            "try {{ {risk} {first} {second} }} catch (Exception e) {{}}"
        ))
        .ok();
        read(format!(
            "try {{ {first} {risk} }} catch (Exception e) {{}} {second}"
        ))
        .ok();
    }
    read(format!(
        "try {{ System.out.println(1 / 2); {first} }} catch (Exception e) {{}} {second}"
    ))
    .ok();
}
