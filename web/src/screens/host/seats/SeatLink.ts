import { Link } from "../../../platform/net/link";

/** A member's link that lives shorter than the desk's page. */
export class SeatLink extends Link {
  private lastAnswer: Promise<unknown> = Promise.resolve();

  override send(...command: Parameters<Link["send"]>) {
    const answer = super.send(...command);
    this.lastAnswer = answer;
    return answer;
  }

  /** Closes once all is answered: a host taps a choice and goes back to the desk in one breath. */
  leave(): void {
    this.lastAnswer.then(() => this.close());
  }
}
