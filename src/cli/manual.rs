//! `hanoi completions` and `hanoi man`. Both render to memory, because their generators panic on
//! a failed write.

use anyhow::Result;
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

use super::usage::definitions;

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definitions(), "hanoi", &mut script);
    script
}

/// One page, with a section for each command.
pub fn man_page() -> Result<Vec<u8>> {
    let mut hanoi = definitions();
    hanoi.build();
    let mut page = Vec::new();
    let man = Man::new(hanoi.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    for command in [&hanoi].into_iter().chain(hanoi.get_subcommands()) {
        let (man, mut sections) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        for (title, text) in
            [("EXAMPLES", command.get_before_help()), ("NOTES", command.get_after_help())]
        {
            let Some(text) = text else { continue };
            let mut section = Roff::new();
            section.control("SH", [title]).control("nf", []).text([roman(text.to_string())]);
            section.control("fi", []).to_writer(&mut sections)?;
        }
        man.render_options_section(&mut sections)?;
        let title = command.get_bin_name().unwrap_or("hanoi").to_uppercase();
        let subsections = String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ");
        page.extend(format!(".SH \"{title}\"\n{subsections}").bytes());
    }
    Ok(page)
}
