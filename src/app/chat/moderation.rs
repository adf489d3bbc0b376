//! A moderator's orders, given in chat.

use super::{aside::Told, turn::Turn};
use crate::{
    app::{
        Code, Moderator, Result, input,
        paging::PageQuery,
        trees::{Approval, Revert, TreeUpdate, starter_name, zoo_name},
    },
    chat::{AsideLine, Button, Moderation, Person, Scene, Speech},
};

/// Few enough for the longest of them to fit in one reply.
const PROPOSALS_SHOWN: usize = 3;

/// One order, and the trees that it is about.
struct Order<'a> {
    turn: &'a Turn<'a>,
    moderator: &'a Moderator,
    trees: Vec<String>,
    scene: &'a Scene,
}

impl Turn<'_> {
    pub async fn moderate(&self, order: &Moderation, scene: &Scene) -> Result<Told> {
        let Some(moderator) = &self.message.moderator else {
            return Ok(scene.say(AsideLine::NotModerator).into());
        };
        let language = self.scene(true).language;
        let from = self.message.tree_from.as_deref();
        let trees = match &self.message.tree {
            Some(name) => vec![
                self.chat
                    .tree_for_chat(moderator, name, from, language)
                    .await?
                    .name,
            ],
            // A chat that names no tree plays on both.
            None => {
                vec![starter_name(language), zoo_name(language)]
            }
        };
        match (Order {
            turn: self,
            moderator,
            trees,
            scene,
        })
        .carry_out(order)
        .await
        {
            Err(error) if error.is_failure() || error.code == Code::RateLimited => Err(error),
            Err(refusal) => Ok(Speech::of(refusal.in_language(scene.language).detail).into()),
            told => told,
        }
    }
}

impl Order<'_> {
    async fn carry_out(&self, order: &Moderation) -> Result<Told> {
        let line = match order {
            Moderation::Proposals => return self.list_proposals().await,
            Moderation::Approve(None) | Moderation::Reject(None) => AsideLine::WhichProposal,
            &Moderation::Approve(Some(number)) => self.settle(number, true).await?,
            &Moderation::Reject(Some(number)) => self.settle(number, false).await?,
            Moderation::Lock => self.lock(true).await?,
            Moderation::Unlock => self.lock(false).await?,
            Moderation::Undo(who) | Moderation::Bar(who) | Moderation::Unbar(who) => {
                match (self.identify(who).await?, order) {
                    (Ok((player, name)), Moderation::Undo(_)) => {
                        return self.undo(player, name).await;
                    }
                    (Ok((player, name)), Moderation::Bar(_)) => {
                        return self.bar(&player, name).await;
                    }
                    (Ok((player, name)), _) => self.unbar(&player, name).await?,
                    (Err(unclear), _) => unclear,
                }
            }
        };
        Ok(self.scene.say(line).into())
    }

    async fn list_proposals(&self) -> Result<Told> {
        let mut waiting = Vec::new();
        for tree in &self.trees {
            let query = PageQuery {
                after: None,
                limit: Some(PROPOSALS_SHOWN as u32 + 1),
            };
            waiting.extend(
                self.turn
                    .chat
                    .trees
                    .list_proposals(self.moderator, tree, query)
                    .await?
                    .items,
            );
        }
        let last = match waiting.len() {
            0 => Some(AsideLine::NoProposals),
            count => (count > PROPOSALS_SHOWN).then_some(AsideLine::MoreProposals),
        };
        let mut told = Told::default();
        for proposal in waiting.into_iter().take(PROPOSALS_SHOWN) {
            let (number, is_yes) = (proposal.id.unsigned_abs(), proposal.answer == Some("yes"));
            let name = proposal.display_name.unwrap_or(proposal.player);
            let taught = self.scene.say(AsideLine::Proposal {
                number,
                name,
                animal: proposal.animal,
            });
            let question = proposal.question.map(|question| {
                self.scene
                    .say(AsideLine::ProposedQuestion { question, is_yes })
            });
            told.speech = told.speech.then(taught.and(question.unwrap_or_default()));
            told.buttons
                .extend([Button::Approve(number), Button::Reject(number)]);
        }
        told.speech = told
            .speech
            .then(last.map(|line| self.scene.say(line)).unwrap_or_default());
        Ok(told)
    }

    async fn settle(&self, number: u64, is_approved: bool) -> Result<AsideLine> {
        let (app, id) = (&self.turn.chat.trees, &number.to_string());
        for tree in &self.trees {
            let settled = match is_approved {
                true => (app
                    .approve_proposal(self.moderator, tree, id, Approval::default())
                    .await)
                    .map(|_| AsideLine::Approved { number }),
                false => (app.reject_proposal(self.moderator, tree, id).await)
                    .map(|()| AsideLine::Rejected { number }),
            };
            if !settled
                .as_ref()
                .is_err_and(|error| error.code == Code::NotFound)
            {
                return settled;
            }
        }
        Ok(AsideLine::ProposalGone)
    }

    async fn lock(&self, is_locked: bool) -> Result<AsideLine> {
        for tree in &self.trees {
            let update = TreeUpdate {
                locked: Some(is_locked),
                ..TreeUpdate::default()
            };
            self.turn
                .chat
                .trees
                .update_tree(self.moderator, tree, update)
                .await?;
        }
        Ok(if is_locked {
            AsideLine::Locked
        } else {
            AsideLine::Unlocked
        })
    }

    /// A person's id and name, or why they are not to be had.
    async fn identify(&self, who: &Person) -> Result<Result<(String, String), AsideLine>> {
        let (Person::Id(said) | Person::Name(said)) = who;
        let address = &self.turn.message.address;
        let said = input::name("text", said)?;
        let mut db = self.turn.chat.store.read().await?;
        let found = db
            .members_called(&address.app, &address.name, &said)
            .await?;
        Ok(match (found.as_slice(), who) {
            ([one, ..], _) if one.player == said => {
                Ok((said.clone(), one.display_name.clone().unwrap_or(said)))
            }
            (_, Person::Id(_)) => Ok((said.clone(), said)),
            ([one], _) => Ok((one.player.clone(), said)),
            ([], _) => Err(AsideLine::UnknownPerson),
            _ => Err(AsideLine::SeveralPeople),
        })
    }

    async fn bar(&self, player: &str, name: String) -> Result<Told> {
        let mut proposals = 0;
        for tree in &self.trees {
            let bar = self
                .turn
                .chat
                .trees
                .bar_player(self.moderator, tree, player, Default::default())
                .await?;
            proposals += bar.proposals_removed.unwrap_or_default();
        }
        Ok(self.tell([Some(AsideLine::Barred { name }), dropped(proposals)]))
    }

    async fn unbar(&self, player: &str, name: String) -> Result<AsideLine> {
        for tree in &self.trees {
            self.turn
                .chat
                .trees
                .unbar_player(self.moderator, tree, player)
                .await?;
        }
        Ok(AsideLine::Unbarred { name })
    }

    async fn undo(&self, player: String, name: String) -> Result<Told> {
        let (mut count, mut opinions, mut proposals, mut skipped, mut questions) = (0, 0, 0, 0, 0);
        for tree in &self.trees {
            let request = Revert {
                player: Some(player.clone()),
                ..Revert::default()
            };
            let report = self
                .turn
                .chat
                .trees
                .revert(self.moderator, tree, request)
                .await?;
            count += report.reverted.len();
            opinions += report.opinions_removed;
            proposals += report.proposals_removed as usize;
            skipped += report.skipped.len();
            questions += report.needs_rewording.len();
        }
        Ok(self.tell([
            Some(AsideLine::Undone {
                name,
                count,
                opinions,
            }),
            dropped(proposals),
            (skipped > 0).then_some(AsideLine::NotUndone { count: skipped }),
            (questions > 0).then_some(AsideLine::NeedRewording { count: questions }),
        ]))
    }

    fn tell<const N: usize>(&self, lines: [Option<AsideLine>; N]) -> Told {
        let lines = lines.into_iter().flatten().map(|line| self.scene.say(line));
        lines.fold(Speech::default(), Speech::and).into()
    }
}

fn dropped(count: usize) -> Option<AsideLine> {
    (count > 0).then_some(AsideLine::ProposalsDropped { count })
}
