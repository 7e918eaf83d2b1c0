import { Component, type ReactNode } from 'react';
import { getErrorMessage } from '../../core/utils/input-error';
import { RetryableError } from '../controls/job-status';

interface ErrorBoundaryState {
  message: string | null;
}

/** Catches rendering errors in `children`, so that the rest of the page and the user's work survive. */
export class ErrorBoundary extends Component<{ children: ReactNode }, ErrorBoundaryState> {
  override state: ErrorBoundaryState = { message: null };

  static getDerivedStateFromError(error: unknown): ErrorBoundaryState {
    return { message: getErrorMessage(error) };
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <RetryableError
        message={`This could not be shown (${this.state.message}). Your transcripts are intact.`}
        onRetry={() => this.setState({ message: null })}
      />
    );
  }
}
