//! `show --svg`.

use roxmltree::{Document, Node};

use crate::{run, stdout};

fn number(node: Node, attribute: &str) -> u64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// Each text, with the place of its middle and its baseline.
fn texts(svg: &str) -> Vec<(String, u64, u64)> {
    let picture = Document::parse(svg).unwrap();
    let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
    texts
        .map(|text| (text.text().unwrap().to_owned(), number(text, "x"), number(text, "y")))
        .collect()
}

#[test]
fn the_readme_shows_what_the_command_prints() {
    let command = "show -n 5 --after 12 --svg";
    assert!(include_str!("../../README.md").contains(&format!("hanoi {command}")));
    assert_eq!(include_str!("../../docs/tower.svg"), stdout(command, &[]));
}

#[test]
fn each_disk_stands_in_its_place_over_the_name_of_its_peg() {
    let mut texts = texts(&stdout("show --from [[90,4],[],[17]] --pegs P,Q,R --svg", &[]));
    texts.sort_by_key(|&(_, x, y)| (x, y));
    let columns = texts.chunk_by(|one, other| one.1 == other.1);
    let columns: Vec<Vec<&str>> =
        columns.map(|column| column.iter().map(|(text, ..)| &**text).collect()).collect();
    assert_eq!(columns, [&["4", "90", "P"][..], &["Q"], &["17", "R"]]);
}

#[test]
fn names_stay_text() {
    let names = ["a<b>&lt;", "x]]></text><script>", "塔\u{ffff}"];
    let svg = stdout("show -n 0 --svg --pegs", &[&names.join(",")]);
    let shown: Vec<String> = texts(&svg).into_iter().map(|(text, ..)| text).collect();
    assert_eq!(shown, [names[0], names[1], "塔\u{fffd}"]);
}

#[test]
fn all_positions_of_a_puzzle_have_one_size_and_stay_inside_it() {
    for puzzle in ["-n 1", "-n 64", "-n 9 --pegs 16", "--from [[18446744073709551615,1],[],[]]"] {
        let sizes = ["0", "1", "end"].map(|after| {
            let svg = stdout(&format!("show {puzzle} --after {after} --svg"), &[]);
            let picture = Document::parse(&svg).unwrap();
            let [width, height] =
                ["width", "height"].map(|side| number(picture.root_element(), side));
            for shape in picture
                .descendants()
                .filter(|node| node.has_attribute("x") && node.has_tag_name("rect"))
            {
                assert!(number(shape, "x") + number(shape, "width") < width);
                assert!(number(shape, "y") + number(shape, "height") < height);
            }
            [width, height]
        });
        assert_eq!(sizes, [sizes[0]; 3], "{puzzle}");
    }
    assert_eq!(run("show -n 65 --svg", &[], "").status.code(), Some(2));
}
