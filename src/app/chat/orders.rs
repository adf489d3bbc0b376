//! Carries out a moderator's order.
//!
//! An order's changes are left in an open transaction, to which the exchange adds its reply. So the
//! order and the reply are stored together or not at all, and a repeat cannot run the order again.

use super::{exchange::Exchange, game::unless_gone};
use crate::{
    app::{
        Code, Moderator, Result, Trees, input,
        paging::PageQuery,
        trees::{Approval, Revert, RevertView, bar, starter_name, zoo_name},
    },
    chat::{Effect, Finding, NamedPerson, Order, OrderLine, Room, StepRefusal, WaitingLesson},
    store::{Transaction, Tree},
};

/// A moderator, and the trees that their chat plays on.
struct Moderation<'a> {
    service: &'a Trees,
    moderator: &'a Moderator,
    trees: Vec<String>,
}

/// What an order has found or done, with the transaction that has its changes.
type Obeyed = (Finding, Option<Transaction>);

/// The player whom an order is about.
struct Member {
    player: String,
    name: String,
}

impl Exchange<'_> {
    /// Carries out an order, to be committed with the reply.
    pub async fn obey(&mut self, order: &Order, room: &Room) -> Result<Effect> {
        let Some(moderator) = &self.message.moderator else {
            return Ok(Effect::Found(Finding::Order(vec![OrderLine::NotModerator])));
        };
        let language = room.public().language;
        let trees = match &self.message.tree {
            Some(name) => vec![self.find_or_create_tree(name, language).await?.name],
            // A chat that names no tree plays on both built-in ones.
            None => vec![starter_name(language), zoo_name(language)],
        };
        let moderation = Moderation {
            service: &self.chat.trees,
            moderator,
            trees,
        };
        match self.carry_out(order, &moderation).await {
            Ok((finding, transaction)) => {
                self.unsaved.transaction = transaction;
                Ok(Effect::Found(finding))
            }
            Err(error) if error.is_failure() || error.code == Code::RateLimited => Err(error),
            Err(refusal) => {
                let reason = refusal.in_language(room.own().language).detail;
                Ok(Effect::Refused(StepRefusal::Other(reason)))
            }
        }
    }

    async fn carry_out(&self, order: &Order, moderation: &Moderation<'_>) -> Result<Obeyed> {
        match order {
            Order::Proposals => moderation.list_proposals().await,
            Order::Approve(None) | Order::Reject(None) => Ok(unchanged(OrderLine::WhichProposal)),
            Order::Approve(Some(number)) => moderation.review(*number, true).await,
            Order::Reject(Some(number)) => moderation.review(*number, false).await,
            Order::Lock => moderation.lock(true).await,
            Order::Unlock => moderation.lock(false).await,
            Order::Undo(who) | Order::Bar(who) | Order::Unbar(who) => {
                match (self.find_member(who).await?, order) {
                    (Ok(member), Order::Undo(_)) => moderation.undo(member).await,
                    (Ok(member), Order::Bar(_)) => moderation.bar(member).await,
                    (Ok(member), _) => moderation.unbar(member).await,
                    (Err(why_not), _) => Ok(unchanged(why_not)),
                }
            }
        }
    }

    /// Finds the player whom an order names, or else the line that says why that is unclear.
    async fn find_member(&self, who: &NamedPerson) -> Result<Result<Member, OrderLine>> {
        let (NamedPerson::Id(said) | NamedPerson::Name(said)) = who;
        let mut usernames = self.usernames.iter();
        if let Some((_, player)) = usernames.find(|(name, _)| *name == said.to_lowercase())
            && matches!(who, NamedPerson::Name(_))
        {
            let (player, name) = (player.clone(), said.clone());
            return Ok(Ok(Member { player, name }));
        }
        let (address, said) = (&self.message.address, input::name("text", said)?);
        let mut db = self.chat.store.read().await?;
        let found = (db.members_called(&address.app, &address.name, &said)).await?;
        let (player, name) = match (found.as_slice(), who) {
            ([first, ..], _) if first.player == said => (said.clone(), first.display_name.clone()),
            (_, NamedPerson::Id(_)) => (said.clone(), None),
            ([only], _) => (only.player.clone(), None),
            ([], _) => return Ok(Err(OrderLine::UnknownPerson)),
            _ => return Ok(Err(OrderLine::SeveralPeople)),
        };
        let name = name.unwrap_or(said);
        Ok(Ok(Member { player, name }))
    }
}

impl Moderation<'_> {
    /// Lists each tree's oldest held lessons. It reads one more than is shown, to tell whether more
    /// are waiting.
    async fn list_proposals(&self) -> Result<Obeyed> {
        let mut lessons = Vec::new();
        for tree in &self.trees {
            let query = PageQuery {
                after: None,
                limit: Some(Finding::PROPOSALS as u32 + 1),
            };
            let proposals = self.service.list_proposals(self.moderator, tree, query);
            lessons.extend(proposals.await?.items.into_iter().map(|proposal| {
                let is_yes = proposal.answer == Some("yes");
                WaitingLesson {
                    number: proposal.id.unsigned_abs(),
                    teacher: proposal.display_name.unwrap_or(proposal.player),
                    animal: proposal.animal,
                    contrast: proposal.question.map(|question| (question, is_yes)),
                }
            }));
        }
        Ok((Finding::Proposals(lessons), None))
    }

    /// Approves or rejects a held lesson, in whichever of the trees has it.
    async fn review(&self, number: u64, is_approved: bool) -> Result<Obeyed> {
        let (service, moderator, id) = (self.service, self.moderator, &number.to_string());
        for tree in &self.trees {
            let reviewed = if is_approved {
                let approving =
                    service.approve_uncommitted(moderator, tree, id, Approval::default());
                (approving.await).map(|(_, tx)| changed([OrderLine::Approved { number }], tx))
            } else {
                let rejecting = service.reject_uncommitted(moderator, tree, id);
                (rejecting.await).map(|tx| changed([OrderLine::Rejected { number }], tx))
            };
            if let Some(obeyed) = unless_gone(reviewed)? {
                return Ok(obeyed);
            }
        }
        Ok(unchanged(OrderLine::ProposalGone))
    }

    /// Begins a transaction in which the chat's trees may be changed.
    async fn begin(&self) -> Result<(Transaction, Vec<Tree>)> {
        self.service.write_trees(self.moderator, &self.trees).await
    }

    async fn lock(&self, is_locked: bool) -> Result<Obeyed> {
        let (mut tx, trees) = self.begin().await?;
        for tree in trees {
            tx.set_locked(tree.id, is_locked).await?;
        }
        let line = match is_locked {
            true => OrderLine::Locked,
            false => OrderLine::Unlocked,
        };
        Ok(changed([line], tx))
    }

    async fn bar(&self, Member { player, name }: Member) -> Result<Obeyed> {
        let (mut tx, trees) = self.begin().await?;
        let mut proposals = 0;
        for tree in trees {
            let barred = bar(&mut tx, &tree, &player).await?;
            proposals += barred.proposals_removed.unwrap_or_default();
        }
        let lines = [Some(OrderLine::Barred { name }), dropped(proposals)];
        Ok(changed(lines.into_iter().flatten(), tx))
    }

    async fn unbar(&self, Member { player, name }: Member) -> Result<Obeyed> {
        let (mut tx, trees) = self.begin().await?;
        for tree in trees {
            tx.delete_bar(tree.id, &player).await?;
        }
        Ok(changed([OrderLine::Unbarred { name }], tx))
    }

    /// Reverts all of a player's changes and evidence.
    async fn undo(&self, Member { player, name }: Member) -> Result<Obeyed> {
        let request = Revert {
            player: Some(player),
            ..Revert::default()
        };
        let reverting = (self.service).revert_uncommitted(self.moderator, &self.trees, request);
        let (reports, tx) = reverting.await?;
        let total = |count: fn(&RevertView) -> usize| reports.iter().map(count).sum::<usize>();
        let undone = OrderLine::Undone {
            name,
            count: total(|report| report.reverted.len()),
            opinions: reports.iter().map(|report| report.opinions_removed).sum(),
        };
        let skipped = total(|report| report.skipped.len());
        let questions = total(|report| report.needs_rewording.len());
        let lines = [
            Some(undone),
            dropped(total(|report| report.proposals_removed as usize)),
            (skipped > 0).then_some(OrderLine::NotUndone { count: skipped }),
            (questions > 0).then_some(OrderLine::NeedRewording { count: questions }),
        ];
        Ok(changed(lines.into_iter().flatten(), tx))
    }
}

fn changed(lines: impl IntoIterator<Item = OrderLine>, tx: Transaction) -> Obeyed {
    (Finding::Order(lines.into_iter().collect()), Some(tx))
}

fn unchanged(line: OrderLine) -> Obeyed {
    (Finding::Order(vec![line]), None)
}

fn dropped(count: usize) -> Option<OrderLine> {
    (count > 0).then_some(OrderLine::ProposalsDropped { count })
}
